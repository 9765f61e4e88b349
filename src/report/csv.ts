export type Cell = string | number | undefined;

/** One CSV line. Text that a spreadsheet would run as a formula gets a leading apostrophe, so that it stays text. */
export function csvRow(cells: readonly Cell[]): string {
  return `${cells.map(csvCell).join(",")}\n`;
}

function csvCell(cell: Cell = ""): string {
  if (typeof cell === "number") return Number.isFinite(cell) ? String(cell) : "";
  if (!cell || !/^[=+\-@\t]|[",;\r\n]/.test(cell)) return cell;
  const text = /^[=+\-@\t\r]/.test(cell) && !/^[+-]?\d*\.?\d*$/.test(cell) ? `'${cell}` : cell;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const rounded = (value: number | undefined, decimals = 2): number | undefined =>
  value === undefined ? undefined : Number(value.toFixed(decimals));
