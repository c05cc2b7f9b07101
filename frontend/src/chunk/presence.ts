// Which row each cell of a column belongs to, and so which cells it is predicted from. See docs/chunk-format.md.
import { check } from "./header";

/** Where a cell lacks a neighbour it has `size`, the place of the zero that follows a column's cells. */
export class Presence {
  readonly size: number;
  readonly previous: Int32Array;
  readonly like: Int32Array;

  /** `firstCells` is scratch space with an entry for each row. */
  constructor(
    private readonly rowOfCell: Int32Array,
    private readonly likeRows: Int32Array,
    firstCells: Int32Array,
  ) {
    const size = rowOfCell.length;
    this.size = size;
    this.previous = new Int32Array(size + 1).fill(size, size);
    this.like = new Int32Array(size + 1).fill(size, size);
    let [first, firstBefore] = [0, 0];
    for (let cell = 0; cell < size; cell++) {
      const row = rowOfCell[cell] ?? 0;
      if (row !== rowOfCell[first]) {
        firstBefore = first;
        first = cell;
      }
      firstCells[row] = first;
      const nth = cell - first;
      const previous = firstBefore + nth < first ? firstBefore + nth : cell > 0 ? cell - 1 : size;
      const likeRow = likeRows[row] ?? 0;
      const counterpart = (firstCells[likeRow] ?? 0) + nth;
      this.previous[cell] = previous;
      this.like[cell] = counterpart < first && rowOfCell[counterpart] === likeRow ? counterpart : previous;
    }
  }

  /** One cell in each row, and no like rows. */
  static ofRows(rows: number): Presence {
    const each = new Int32Array(rows).map((_, row) => row);
    return new Presence(each, each, new Int32Array(rows));
  }

  /** For each cell, and one more, its counterpart in another column: in its own row, or else in the like row. */
  counterpartsIn(other: Presence): Int32Array {
    const found = new Int32Array(this.size + 1).fill(other.size, this.size);
    for (let cell = 0, nth = 0, first = 0; cell < this.size; cell++) {
      const row = this.rowOfCell[cell] ?? 0;
      nth = cell > 0 && this.rowOfCell[cell - 1] === row ? nth + 1 : 0;
      if (nth === 0) first = other.cellsBefore(row, first);
      const likeRow = this.likeRows[row] ?? 0;
      const own = other.within(row, first + nth);
      found[cell] = own < other.size || likeRow === row ? own : other.within(likeRow, other.cellsBefore(likeRow) + nth);
    }
    return found;
  }

  /** How many cells the rows before this one have. It is quickest when that is little more than `atLeast`. */
  cellsBefore(row: number, atLeast = 0): number {
    let low = atLeast;
    let high = atLeast;
    while (high < this.size && (this.rowOfCell[high] ?? 0) < row) {
      low = high + 1;
      high = Math.min(this.size, 2 * high - atLeast + 1);
    }
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.rowOfCell[middle] ?? 0) < row) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private within(row: number, cell: number): number {
    return this.rowOfCell[cell] === row ? cell : this.size;
  }
}

/** The columns that the layouts so far have used alike: a node in a trie of the layouts that use a column. */
interface Usage {
  before: Usage | undefined;
  layout: number;
  cells: number;
  next: Usage | undefined;
  rowOfCell: Int32Array;
  filled: number;
  presence: Presence | undefined;
}

const NO_ROWS = new Int32Array();

function usage(before: Usage | undefined, layout: number, cells: number): Usage {
  return { before, layout, cells, next: undefined, rowOfCell: NO_ROWS, filled: 0, presence: undefined };
}

/** Gives each value column's presence. Columns that all layouts use equally often share one. */
export function presencesOf(
  columns: number,
  columnsOfLayout: readonly (readonly number[])[],
  layoutOfRow: Int32Array,
  likeRows: Int32Array,
): (column: number) => Presence {
  const rowsOfLayout = new Int32Array(columnsOfLayout.length);
  for (const layout of layoutOfRow) rowsOfLayout[layout] = (rowsOfLayout[layout] ?? 0) + 1;
  const usages = new Array<Usage>(columns).fill(usage(undefined, -1, 0));
  const usageOf = (column: number) => {
    const found = usages[column];
    check(found !== undefined, "a layout names a column that is not there");
    return found;
  };
  for (const [layout, used] of columnsOfLayout.entries()) {
    for (const column of used) {
      const last = usageOf(column);
      if (last.next?.layout !== layout) last.next = usage(last, layout, last.cells + (rowsOfLayout[layout] ?? 0));
      usages[column] = last.next;
    }
  }
  const usagesOfLayout = columnsOfLayout.map((): Usage[] => []);
  for (const each of new Set(usages)) {
    each.rowOfCell = new Int32Array(each.cells);
    for (let use = each; use.before; use = use.before) usagesOfLayout[use.layout]?.push(each);
  }
  layoutOfRow.forEach((layout, row) => {
    for (const each of usagesOfLayout[layout] ?? []) each.rowOfCell[each.filled++] = row;
  });
  const scratch = new Int32Array(layoutOfRow.length);
  return (column) => {
    const found = usageOf(column);
    found.presence ??= new Presence(found.rowOfCell, likeRows, scratch);
    return found.presence;
  };
}
