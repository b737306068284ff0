// Which of the rules' groups to show together. It knows nothing of the page.

/** @typedef {{ groups: number[][], allowed: number[] }} Rule */

/**
 * @typedef {object} Group
 * @property {number[]} cells
 * @property {number[]} allowed the numbers of mines that it may hold
 */

/** Among more groups than this, those with no mine would only crowd the board. */
const FEW = 4;

/**
 * @param {Rule[]} rules
 * @returns {Group[]}
 */
export function groupsOf(rules) {
  return rules.flatMap(({ groups, allowed }) => groups.map((cells) => ({ cells, allowed })));
}

/**
 * Every group once, in layers whose groups share no cell, so that each layer can be read.
 * @param {Group[]} groups
 */
export function layersOf(groups) {
  /** @type {{ groups: Group[], taken: Set<number> }[]} */
  const layers = [];
  for (const group of groups) {
    let layer = layers.find(({ taken }) => !group.cells.some((cell) => taken.has(cell)));
    if (!layer) layers.push(layer = { groups: [], taken: new Set() });
    layer.groups.push(group);
    for (const cell of group.cells) layer.taken.add(cell);
  }
  return layers.map((layer) => layer.groups);
}

/**
 * @param {Group} group
 * @param {number[]} board
 */
export function minesIn({ cells }, board) {
  return cells.filter((cell) => board.includes(cell)).length;
}

/**
 * The groups that best show how a board obeyed its rules: those that one mine more or fewer would
 * break, the fullest first. On a board with none, the fullest groups stand in.
 * @param {Group[]} groups
 * @param {number[]} board
 */
export function tellingGroups(groups, board) {
  const count = (/** @type {Group} */ group) => minesIn(group, board);
  const tight = groups.filter((group) => {
    const near = [count(group) - 1, count(group) + 1];
    return near.some((mines) => {
      return mines >= 0 && mines <= group.cells.length && !group.allowed.includes(mines);
    });
  });
  const telling = tight.length ? tight : groups.filter(count);
  const [shown = []] = layersOf(telling.sort((a, b) => count(b) - count(a)));
  const holding = shown.filter(count);
  return shown.length <= FEW || !holding.length ? shown : holding;
}
