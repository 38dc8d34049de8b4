const SOFTWARE = /SwiftShader|llvmpipe|softpipe|Basic Render|Software/i;

function probe(): boolean {
  const gl = document.createElement('canvas').getContext('webgl');
  if (!gl) return false;
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE.test(name);
}

let answer: boolean | undefined;

/** Whether WebGL runs on real hardware. Emulated WebGL draws far fewer frames than a plain canvas does. */
export const hasGraphicsCard = () => (answer ??= probe());
