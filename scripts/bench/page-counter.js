// Runs in the page before the game. It counts at the WebGL context, so no pass of the renderer can be missed.
window.drawnFrames = [];

{
  const gl = WebGL2RenderingContext.prototype;
  const open = new Map();

  // A frame is whatever one context draws in one task.
  const frameOf = (context) => {
    if (!open.has(context)) {
      open.set(context, { drawCalls: 0, triangles: 0, hasShadows: false });
      window.drawnFrames.push(open.get(context));
      queueMicrotask(() => open.delete(context));
    }
    return open.get(context);
  };

  const cornersOf = {
    drawArrays: (_first, count) => count,
    drawElements: (count) => count,
    drawRangeElements: (_start, _end, count) => count,
    drawArraysInstanced: (_first, count, copies) => count * copies,
    drawElementsInstanced: (count, _type, _offset, copies) => count * copies,
  };
  for (const [name, corners] of Object.entries(cornersOf)) {
    const draw = gl[name];
    gl[name] = function (mode, ...rest) {
      const frame = frameOf(this);
      frame.drawCalls++;
      if (mode === gl.TRIANGLES) frame.triangles += corners(...rest) / 3;
      frame.hasShadows ||= this.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) !== null;
      draw.call(this, mode, ...rest);
    };
  }

  // Without it three.js makes each of a batch's draws by one of the calls above.
  const { getExtension } = gl;
  gl.getExtension = function (name) {
    return name === 'WEBGL_multi_draw' ? null : getExtension.call(this, name);
  };
}
