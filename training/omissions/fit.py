"""
Trains the tagger, in four stages that each leave their result in WORK:

    fit.py simulate WORK                       the tagger learns from simulated errors and transcribers' marks
    fit.py teach WORK                          a teacher learns from those and from labelled lines, and reads real talk
    fit.py distil WORK                         the tagger learns from the teacher's reading
    fit.py tune WORK OUT [--without-fold N]    it learns from people's judgements, and is exported

Only the last stage sees people's judgements, so only it is repeated for cross-validation.
"""

import argparse
import sys
from pathlib import Path

import numpy as np
import torch

# The optimiser, RoBERTa and the ONNX graph builder are the parser's.
sys.path.append(str(Path(__file__).parents[1] / "parser"))
from export_tagger import export
from learning import doubts, read, train
from roberta_tagger import RobertaTagger
from tagger import Tagger

from examples import Examples

TAGGER_BATCH, TEACHER_BATCH = 2200, 500
# The teacher is slow, so it reads the lines in which the tagger sees at least this chance of a fault, and a few others.
WORTH_READING = 0.06
OTHERS_READ = 30_000

random = np.random.default_rng(2)


def some(rows: np.ndarray, count: int) -> np.ndarray:
    return random.choice(rows, count, replace=False)


def saved(examples: Examples, path: Path) -> Tagger:
    tagger = Tagger(examples)
    tagger.load_state_dict(torch.load(path))
    return tagger


def simulate(examples: Examples, work: Path) -> None:
    tagger = Tagger(examples)
    tagger.start_from_pretrained(examples.lists["features"])
    train(tagger, examples, [examples.of("simulated"), examples.of("marks")], 3e-3, TAGGER_BATCH, doubting_from=0.2)
    torch.save(tagger.state_dict(), work / "simulated.pt")


def teach(examples: Examples, work: Path) -> None:
    simulated, marks = examples.of("simulated"), examples.of("marks")
    teacher = RobertaTagger(examples)
    train(teacher, examples, [some(simulated, 52_000), some(marks, 5_500)], 1e-4, TEACHER_BATCH, doubting_from=0.3)
    rehearsed = [some(examples.of("written"), 3_500), some(simulated, 6_000), some(marks, 3_000)]
    train(teacher, examples, [examples.of("model-labelled")[::2], *rehearsed], 6e-5, TEACHER_BATCH)

    rows, probabilities = read(saved(examples, work / "simulated.pt"), examples, examples.of("unlabelled"))
    doubtful = doubts(examples, rows, probabilities) >= WORTH_READING
    chosen = np.concatenate([rows[doubtful], some(rows[~doubtful], OTHERS_READ)])
    np.savez(work / "taught.npz", *read(teacher, examples, chosen))


def taught(examples: Examples, work: Path) -> np.ndarray:
    """The examples that the teacher read, which now have its probabilities."""
    rows, probabilities = np.load(work / "taught.npz").values()
    examples.teach(rows, probabilities)
    return rows


def distil(examples: Examples, work: Path) -> None:
    tagger, marks = saved(examples, work / "simulated.pt"), examples.of("marks")
    labelled = [examples.of("model-labelled"), examples.of("written")]
    rehearsed = [some(examples.of("simulated"), 200_000), some(marks, len(marks) // 2)]
    train(tagger, examples, 3 * [taught(examples, work)] + labelled + rehearsed, 2e-3, TAGGER_BATCH)
    torch.save(tagger.state_dict(), work / "distilled.pt")


def tune(examples: Examples, work: Path, out: Path, without_fold: int | None) -> None:
    tagger, marks = saved(examples, work / "distilled.pt"), examples.of("marks")
    judged = [examples.of(source, without_fold) for source in ("eisenberg-guo", "grammaticality")]
    # These keep the rest from being forgotten.
    rehearsed = [
        examples.of("model-labelled")[::4],
        some(examples.of("written"), 16_000),
        some(taught(examples, work), 20_000),
        some(examples.of("simulated"), 10_000),
        some(marks, len(marks) // 4),
    ]
    train(tagger, examples, 3 * judged + rehearsed, 8e-4, TAGGER_BATCH)
    export(tagger.eval(), examples, out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("stage", choices=["simulate", "teach", "distil", "tune"])
    parser.add_argument("work", type=Path)
    parser.add_argument("out", type=Path, nargs="?")
    parser.add_argument("--without-fold", type=int)
    arguments = parser.parse_args()

    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    work = arguments.work
    examples = Examples(work / "simulate", work / "tune")
    if arguments.stage == "tune":
        tune(examples, work, arguments.out, arguments.without_fold)
    else:
        {"simulate": simulate, "teach": teach, "distil": distil}[arguments.stage](examples, work)


if __name__ == "__main__":
    main()
