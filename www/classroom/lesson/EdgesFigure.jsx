// The smallest graph on which skipping visited vertices gives a wrong distance. No map can show it,
// since on a map every edge into a cell has the same weight.

const RADIUS = 17;
const VERTICES = [
  { name: "s", x: 30, y: 30 },
  { name: "a", x: 230, y: 30 },
  { name: "b", x: 130, y: 100 },
];
/** Each path is a line and its arrowhead. The weight is written at x and y. */
const EDGES = [
  { weight: 1, path: "M49 30H209m-9-5 9 5-9 5", x: 130, y: 17 },
  { weight: 0, path: "M46 41 113 88m-4.5-9.3 4.5 9.3-10.2-1", x: 68, y: 77 },
  { weight: 0, path: "M146 89 213 42m-10.2 1 10.2-1-4.5 9.3", x: 192, y: 77 },
];

export function EdgesFigure() {
  return (
    <svg id="edges-figure" viewBox="0 0 260 122" role="img" aria-label="s → a: 1, s → b: 0, b → a: 0">
      {EDGES.map(({ weight, path, x, y }) => (
        <g class={weight === 0 ? "free" : ""}>
          <path d={path} />
          <text x={x} y={y}>
            {weight}
          </text>
        </g>
      ))}
      {VERTICES.map(({ name, x, y }) => (
        <g>
          <circle cx={x} cy={y} r={RADIUS} />
          <text x={x} y={y}>
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}
