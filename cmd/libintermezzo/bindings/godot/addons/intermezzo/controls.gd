extends RefCounted
## Passes Godot's input events on to the library. Each function returns whether the event was used.

enum Gesture { MOVE, DOWN, UP, ABORT, SCROLL_UP, SCROLL_DOWN }

## The controls and the buttons of a gamepad, in the order of the library's own numbers for them.
const PAD_CONTROLS: Array[String] = ["up", "down", "left", "right", "confirm", "cancel"]
const PAD_BUTTONS: Array[JoyButton] = [
	JOY_BUTTON_DPAD_UP,
	JOY_BUTTON_DPAD_DOWN,
	JOY_BUTTON_DPAD_LEFT,
	JOY_BUTTON_DPAD_RIGHT,
	JOY_BUTTON_A,
	JOY_BUTTON_B,
	JOY_BUTTON_X,
	JOY_BUTTON_Y,
	JOY_BUTTON_START,
]
const WHEEL: Dictionary[MouseButton, Gesture] = {
	MOUSE_BUTTON_WHEEL_UP: Gesture.SCROLL_UP,
	MOUSE_BUTTON_WHEEL_DOWN: Gesture.SCROLL_DOWN,
}
const BACKSPACE := 8


## Takes the mouse and the first finger. Godot may report each as the other too, which is left out.
static func point(handle: int, event: InputEvent, to_pixels: Vector2) -> bool:
	var click := event as InputEventMouseButton
	var finger: bool = (event is InputEventScreenTouch or event is InputEventScreenDrag) and event.get("index") == 0
	if not (finger or event is InputEventMouse) or event.device == InputEvent.DEVICE_ID_EMULATION:
		return false
	var gesture := Gesture.MOVE
	if event.is_canceled():
		gesture = Gesture.ABORT
	elif click and click.pressed and WHEEL.has(click.button_index):
		gesture = WHEEL[click.button_index]
	elif click and click.button_index != MOUSE_BUTTON_LEFT:
		return false
	elif click or event is InputEventScreenTouch:
		gesture = Gesture.DOWN if event.is_pressed() else Gesture.UP
	var at: Vector2 = event.get("position") * to_pixels
	return IntermezzoLibrary.point(handle, gesture, int(at.x), int(at.y)) == 1


## Takes the project's actions first, and then a gamepad's other buttons and typed moves.
static func press(handle: int, event: InputEvent, actions: Dictionary[StringName, String]) -> bool:
	var from_pad := event is InputEventJoypadButton or event is InputEventJoypadMotion
	for action in actions:
		var control := actions[action]
		var repeats := PAD_CONTROLS.find(control) in range(4)
		if not InputMap.has_action(action) or not event.is_action_pressed(action, repeats):
			continue
		if event is InputEventJoypadMotion and not Input.is_action_just_pressed_by_event(action, event):
			return IntermezzoLibrary.showing(handle) == 1  # The stick is still held.
		if from_pad and control in PAD_CONTROLS:
			return IntermezzoLibrary.pad(handle, PAD_CONTROLS.find(control)) == 1
		return IntermezzoLibrary.press(handle, control) == 1
	var button := event as InputEventJoypadButton
	if button and button.pressed and button.button_index in PAD_BUTTONS:
		return IntermezzoLibrary.pad(handle, PAD_BUTTONS.find(button.button_index)) == 1
	var key := event as InputEventKey
	if not key or not key.pressed or key.is_command_or_control_pressed():
		return false
	var character := BACKSPACE if key.keycode == KEY_BACKSPACE else key.unicode
	return character != 0 and IntermezzoLibrary.type(handle, character) == 1
