// The player's own hand on the camera: orbit, pan and zoom to the cursor.
import CameraControls from 'camera-controls';
import { Box3, MathUtils, Matrix4, Quaternion, Raycaster, Sphere, Spherical, Vector2, Vector3, Vector4 } from 'three';
import { FIELD_OF_VIEW } from './framing';
import { listenForTwist } from './twist';

CameraControls.install({
  THREE: { Box3, Matrix4, Quaternion, Raycaster, Sphere, Spherical, Vector2, Vector3, Vector4 },
});

const { NONE, ROTATE, SCREEN_PAN, DOLLY, TOUCH_ROTATE, TOUCH_SCREEN_PAN, TOUCH_DOLLY_ROTATE } = CameraControls.ACTION;

const FEEL = { dollyToCursor: true, dollySpeed: 0.5, smoothTime: 0.15, draggingSmoothTime: 0, restThreshold: 0.002 };
const ORBITING = { minDistance: 9, maxPolarAngle: 1.42, azimuthRotateSpeed: 1, polarRotateSpeed: 1 };
/** An orbit about a point just before the eye is a turn of the head. */
const LOOKING_ROUND = { minDistance: 0, maxPolarAngle: 3, azimuthRotateSpeed: -0.3, polarRotateSpeed: -0.3 };

/** An arrow key is worth a drag of this many pixels. */
const [KEY_PAN_PIXELS, KEY_ORBIT_PIXELS] = [40, 14];
const ARROWS: Record<string, [right: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const isModified = (event: KeyboardEvent | PointerEvent): boolean => event.shiftKey || event.ctrlKey || event.metaKey;

export class TableControls extends CameraControls {
  private isEyeView = false;

  setEyeView(isEyeView: boolean): void {
    this.isEyeView = isEyeView;
    Object.assign(this, FEEL, isEyeView ? LOOKING_ROUND : ORBITING);
    const [pan, zoom] = isEyeView ? [NONE, NONE] : [SCREEN_PAN, DOLLY];
    this.mouseButtons = { left: ROTATE, right: pan, middle: zoom, wheel: zoom };
    this.touches = isEyeView
      ? { one: TOUCH_ROTATE, two: NONE, three: NONE }
      : { one: TOUCH_SCREEN_PAN, two: TOUCH_DOLLY_ROTATE, three: TOUCH_SCREEN_PAN };
  }

  /** Returns the way to stop. */
  listen(canvas: HTMLCanvasElement): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const onPress = (event: PointerEvent): void => {
      // So that a drag which strays over a panel still belongs to the table.
      canvas.setPointerCapture(event.pointerId);
      // The library takes one step of a drag after each frame, and at rest no frame is drawn.
      this._dragNeedsUpdate = true;
      const pan = this.isEyeView ? NONE : SCREEN_PAN;
      [this.mouseButtons.left, this.mouseButtons.right] = isModified(event) ? [pan, ROTATE] : [ROTATE, pan];
    };
    canvas.addEventListener('pointerdown', onPress, { signal, capture: true });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    // Or the click that follows a tap would land on whatever the tap has brought up.
    canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
    listenForTwist(canvas, (radians) => this.isEyeView || this.rotate(radians, 0), signal);
    document.body.addEventListener('keydown', (event) => this.onKey(event, canvas.clientHeight), { signal });
    this.connect(canvas);
    return () => {
      listening.abort();
      this.dispose();
    };
  }

  /** The arrow keys belong to a focused field or list; otherwise they pan. */
  private onKey(event: KeyboardEvent, height: number): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.target !== document.body) return;
    event.preventDefault();
    this.dispatchEvent({ type: 'control' });
    const [right, up] = arrow;
    if (isModified(event)) {
      const angle = (2 * Math.PI * KEY_ORBIT_PIXELS) / height;
      void this.rotate(right * angle, -up * angle);
    } else if (!this.isEyeView) {
      const inches = (2 * KEY_PAN_PIXELS * this.distance * Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2))) / height;
      void this.truck(right * inches, 0);
      void this.forward(up * inches);
    }
  }

  /**
   * Zooming to the cursor takes the point that is orbited off the table top, and would take the camera through it.
   * This slides the point back along the line of sight, which changes nothing on screen.
   */
  override update(seconds: number): boolean {
    const hasMoved = super.update(seconds);
    const target = this.getTarget(new Vector3(), false);
    if (this.isEyeView || Math.abs(target.y) < 0.001) return hasMoved;
    const back = this.camera.position.clone().sub(target).normalize();
    const slide = target.y / back.y;
    void this.dollyTo(this.distance + slide);
    void this.moveTo(...target.addScaledVector(back, -slide).toArray());
    return super.update(seconds);
  }
}
