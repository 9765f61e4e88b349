export { withoutEvidence } from "../../measures/without-evidence.ts";
export { measureWordReport, parentsReport, type WordReportOptions } from "./documents.ts";
export { MEASURE_COLUMNS, measureCsv, measureRow, measureWorkbook } from "./figures.ts";
export { JSON_FRAME, measureJson, sampleJson } from "./json.ts";
export { MEASURE_SECTIONS, measureReport } from "./page.ts";
export { progressSection } from "./plots.ts";
export { measureText } from "./text.ts";
