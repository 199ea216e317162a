// Prints the SVG that pzprjs draws: node pzpr.js FOLDER QUERY MARKS CELL_SIZE, where FOLDER has the npm package pzpr.
const [folder, query, marks, size] = process.argv.slice(2);
const pzpr = require(require.resolve("pzpr", { paths: [folder] }));
const answers = { "#": 1, 1: 4, 2: 5, 3: 2, 4: 3 };
new pzpr.Puzzle({ type: "player" }).open(query, (puzzle) => {
  [...marks].forEach((mark, index) => {
    const cell = puzzle.board.cell[index];
    if (mark === ".") cell.qsub = 1;
    else if (mark in answers && (mark !== "#" || puzzle.pid === "heyawake")) cell.qans = answers[mark];
  });
  console.log(String(puzzle.toBuffer("svg", 0, Number(size))));
});
