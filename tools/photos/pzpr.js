// Prints the SVG that pzprjs draws: node pzpr.js FOLDER QUERY CELL_SIZE, where FOLDER has the npm package pzpr.
const [folder, query, size] = process.argv.slice(2);
const pzpr = require(require.resolve("pzpr", { paths: [folder] }));
new pzpr.Puzzle({ type: "player" }).open(query, (puzzle) => console.log(String(puzzle.toBuffer("svg", 0, Number(size)))));
