// Reads what a canvas shows without depending on fonts: colours from its pixels, and texts from
// the calls that wrote them. Both functions run in the page.

export function recordTexts() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, clearRect } = prototype;
  prototype.fillText = function (text, x, y, ...rest) {
    const at = this.getTransform().transformPoint({ x, y });
    this.canvas.texts ??= [];
    this.canvas.texts.push({ text, x: at.x, y: at.y });
    if (!this.canvas.isConnected) {
      window.lastWrittenOn = this.canvas;
    }
    fillText.call(this, text, x, y, ...rest);
  };
  prototype.clearRect = function (...box) {
    this.canvas.texts = [];
    clearRect.apply(this, box);
  };
  // Setting its size clears a canvas too.
  const width = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, "width");
  Object.defineProperty(HTMLCanvasElement.prototype, "width", {
    ...width,
    set(value) {
      this.texts = [];
      width.set.call(this, value);
    },
  });
}

/** `square` is a centre on the screen and a side; without it, the whole canvas is read. */
export function readSquare(canvas, square) {
  const NAMES =
    "good bad floor wall door spark flame flare ring fire person outside prisoner1 prisoner2 sum accent ink";
  let [left, top, width, height] = [0, 0, canvas.width, canvas.height];
  if (square) {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    [left, top] = [square.x - box.x, square.y - box.y].map((centre) => (centre - square.side / 2) * scale);
    width = height = Math.max(1, square.side * scale);
  }
  const { data } = canvas.getContext("2d").getImageData(left, top, width, height);
  const pixels = new Uint32Array(data.buffer);
  const sample = new OffscreenCanvas(1, 1).getContext("2d");
  const colours = NAMES.split(" ").filter((name) => {
    sample.fillStyle = getComputedStyle(
      canvas.isConnected ? canvas : document.documentElement,
    ).getPropertyValue(`--${name}`);
    sample.fillRect(0, 0, 1, 1);
    const [wanted] = new Uint32Array(sample.getImageData(0, 0, 1, 1).data.buffer);
    return pixels.filter((pixel) => pixel === wanted).length >= (square ? pixels.length / 100 : 100);
  });
  const isInside = ({ x, y }) => x >= left && y >= top && x < left + width && y < top + height;
  return { colours, texts: (canvas.texts ?? []).filter(isInside).map(({ text }) => text) };
}
