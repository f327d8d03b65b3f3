class_name Intermezzo
extends Control
## Chess challenges for your game. The node draws them, takes the input, plays the sounds and saves.
##
## Choose [member settings] and a [member skin], and connect [signal rewarded]. Version 0.0.0.

## A game has paid, and [member wallet] already holds the payout's [code]reward[/code]. What you change in
## [member data] here is saved in the same step, so it counts once even if the game is killed.
signal rewarded(payout: Dictionary)
## Something has happened. Put the [code]text[/code] of an event that has [code]log[/code] into your own log.
signal happened(event: Dictionary)
## A menu or a game has come on screen, or has left it.
signal showing_changed(is_showing: bool)
## What is on screen has changed. It is for a game with its own dialogue and buttons, and empty for nothing.
signal view_changed(view: Dictionary)
## It is the moment for an effect, such as [code]capture[/code], [code]check[/code] or [code]win[/code].
signal cued(cue: String)
## The settings, the skin or the save were refused, or saving has failed. Nothing is lost.
signal failed(cause: String)

const Controls := preload("controls.gd")
const Files := preload("files.gd")
const _TRANSPARENT := 2
const _BOARD_ALONE := 4
const _REDUCED_MOTION := 8
const _LARGEST_PICTURE := Vector2i(8192, 8192)

## The games, their opponents and what they pay. Without a file, you get the usual games.
@export_file("*.json") var settings := ""
## A skin's [code]skin.json[/code], or a skin as a zip.
@export_file("*.json", "*.zip") var skin := ""
## Offers every game at all times. Otherwise challenges turn up now and then, or you [method start] them.
@export var arcade := false
## Each player needs a file of their own.
@export var save_path := "user://intermezzo.json"
## The audio bus for the sounds.
@export var bus := &"Master"
@export_group("Look")
## Lets your scene show in place of the background.
@export var transparent := false
## Draws only the board, for a game with its own dialogue and buttons.
@export var board_alone := false
## Has pieces jump, and leaves out the effects.
@export var reduced_motion := false
@export_group("Input")
## What your project's input actions mean here. There are also [code]menu[/code], [code]hint[/code] and more.
@export var actions: Dictionary[StringName, String] = {
	&"ui_up": "up",
	&"ui_down": "down",
	&"ui_left": "left",
	&"ui_right": "right",
	&"ui_accept": "confirm",
	&"ui_cancel": "cancel",
	&"ui_focus_next": "next-option",
}

## All that has been won and not spent, by currency.
var wallet: Dictionary[String, int] = {}
## Your own state, which is saved with the challenges. It holds what JSON can.
var data: Dictionary = {}
## Whether a menu or a game is on screen.
var showing := false
## The protocol's [code]status[/code], with [code]playing[/code], [code]pending[/code] and a [code]notice[/code].
var status: Dictionary = {}

var _handle := 0
var _locale := ""
var _replies: Array[Dictionary] = []
var _reporting := false
var _in_menu := false
var _paid: Dictionary[String, bool] = {}
var _picture := Image.new()
var _texture := ImageTexture.new()
var _speakers: Dictionary[String, AudioStreamPlayer] = {}


func _init() -> void:
	var blending := CanvasItemMaterial.new()
	blending.blend_mode = CanvasItemMaterial.BLEND_MODE_PREMULT_ALPHA
	material = blending
	texture_filter = TEXTURE_FILTER_NEAREST
	focus_mode = FOCUS_CLICK


func _ready() -> void:
	if size == Vector2.ZERO:
		set_anchors_and_offsets_preset(PRESET_FULL_RECT)
	_open()


func _exit_tree() -> void:
	_close()
	request_ready()


func _process(delta: float) -> void:
	if _handle != 0 and _locale != TranslationServer.get_locale():
		_close()
		_open()
	if _handle != 0 and IntermezzoLibrary.advance(_handle, 1000.0 * delta) == 1:
		_exchange({"op": "advance", "ms": 0})
	_report()
	if _handle != 0:
		_play_cues()
		_paint()


func _draw() -> void:
	if showing and not _picture.is_empty():
		draw_texture_rect(_texture, Rect2(Vector2.ZERO, size), false)


func _has_point(point: Vector2) -> bool:
	return showing and Rect2(Vector2.ZERO, size).has_point(point)


func _gui_input(event: InputEvent) -> void:
	var to_pixels := Vector2(_picture.get_size()) / size
	if _handle != 0 and (Controls.point(_handle, event, to_pixels) or Controls.press(_handle, event, actions)):
		accept_event()


func _unhandled_input(event: InputEvent) -> void:
	if _handle != 0 and is_visible_in_tree() and not has_focus() and Controls.press(_handle, event, actions):
		get_viewport().set_input_as_handled()


## Starts a game, at its default tier unless you name one. Returns why not, or an empty string.
func start(game: String, tier := "") -> String:
	var refusal: Dictionary = send({"op": "start", "game": game, "tier": tier}).get("error", {})
	return refusal.get("message", "")


## Opens the menu of waiting challenges. Returns whether there are any.
func open_menu() -> bool:
	return _in_menu or not send({"op": "input", "input": {"control": "menu"}}).has("error")


## Takes an amount from the [member wallet] if it holds that much, and returns whether it did.
func spend(currency: String, amount: int) -> bool:
	if amount < 0 or wallet.get(currency, 0) < amount:
		return false
	wallet[currency] = wallet.get(currency, 0) - amount
	keep()
	return true


## Sends any request of the protocol, and returns its reply.
func send(request: Dictionary) -> Dictionary:
	if _handle == 0:
		return {"error": {"code": "not-open", "message": "The node is not ready, or has failed to open."}}
	var reply := _exchange(request)
	_report()
	return reply


## Saves now. Call it after you have changed [member data] outside a signal's handler.
func keep() -> void:
	if _handle != 0:
		_fail_if(IntermezzoLibrary.keep(_handle, JSON.stringify({"wallet": wallet, "data": data}, "", true, true)))


## Returns where a square such as [code]"e4"[/code] is within this node, or an empty rectangle.
func cell_rect(cell: String) -> Rect2:
	var bounds := PackedInt32Array([0, 0, 0, 0]).to_byte_array()
	if _handle == 0 or IntermezzoLibrary.cell_bounds(_handle, cell, bounds) != 1:
		return Rect2()
	var sides := bounds.to_int32_array()
	var to_node := size / Vector2(_picture.get_size())
	return Rect2(Vector2(sides[0], sides[1]) * to_node, Vector2(sides[2], sides[3]) * to_node)


func _open() -> void:
	var path := ResourceUID.ensure_path(settings)
	if path != "" and not FileAccess.file_exists(path):
		_fail_if("There is no settings file %s." % path)
		return
	_locale = TranslationServer.get_locale()
	var keys: Dictionary = {"language": _locale.replace("_", "-")}
	if arcade:
		keys["arcade"] = true
	var handle: int = IntermezzoLibrary.create()
	var text := FileAccess.get_file_as_bytes(path) if path != "" else PackedByteArray()
	var save := ProjectSettings.globalize_path(save_path)
	var reply := _parse(IntermezzoLibrary.open(handle, text, JSON.stringify(keys), save))
	if reply.has("error"):
		IntermezzoLibrary.close(handle)
		var of_save: bool = path == "" or reply["error"]["code"] in ["refused", "newer-format"]
		_fail_if("%s cannot be opened: %s" % [save_path if of_save else path, reply["error"]["message"]])
		return
	_handle = handle
	_fail_if(Files.wear(handle, ResourceUID.ensure_path(skin)))
	var kept: Dictionary = reply.get("data", {})
	var won: Dictionary = kept.get("wallet", {})
	wallet.assign(won)
	data = kept.get("data", data)
	if showing:
		reply.get_or_add("view")  # A menu does not outlast the opening before, so it must leave the screen.
	_replies.append(reply)  # It waits for the first frame, by when your signals are connected.


func _close() -> void:
	if _handle == 0:
		return
	_exchange({"op": "save"})
	keep()
	IntermezzoLibrary.close(_handle)
	_handle = 0
	_replies.clear()
	_paid.clear()
	_in_menu = false
	_picture = Image.new()


func _parse(reply: String) -> Dictionary:
	return JSON.parse_string(reply)


func _exchange(request: Dictionary) -> Dictionary:
	_replies.append(_parse(IntermezzoLibrary.exchange(_handle, JSON.stringify(request))))
	return _replies.back()


# A handler may send requests of its own, whose replies then wait for their turn.
func _report() -> void:
	if _reporting or _replies.is_empty():
		return
	_reporting = true
	while not _replies.is_empty():
		var reply: Dictionary = _replies.pop_front()
		status = reply.get("status", status)
		for event: Dictionary in reply.get("events", []):
			happened.emit(event)
		for payout: Dictionary in reply.get("payouts", []):
			_pay(payout)
		if reply.has("view"):
			_show(reply["view"] if reply["view"] != null else {})
	_reporting = false
	keep()


# Nothing is written between the mark of payment and the wallet's gain, so a kill keeps both or neither.
func _pay(payout: Dictionary) -> void:
	if _handle == 0 or _paid.has(payout["id"]):
		return
	keep()
	_paid[payout["id"]] = true
	_exchange({"op": "paid", "id": payout["id"]})
	var reward: Dictionary[String, int] = {}
	reward.assign(payout["reward"] as Dictionary)
	for currency in reward:
		wallet[currency] = wallet.get(currency, 0) + reward[currency]
	payout["reward"] = reward
	rewarded.emit(payout)


func _show(view: Dictionary) -> void:
	_in_menu = not view.is_empty() and not status.get("playing", false)
	view_changed.emit(view)
	if showing == not view.is_empty() or not is_inside_tree():
		return
	showing = not showing
	queue_redraw()
	if showing:
		grab_focus()
	elif has_focus():
		release_focus()
	showing_changed.emit(showing)


func _play_cues() -> void:
	var cue: String = IntermezzoLibrary.next_cue(_handle)
	while cue != "":
		if not _speakers.has(cue):
			_speakers[cue] = AudioStreamPlayer.new()
			_speakers[cue].stream = Files.sound(_handle, cue)
			add_child(_speakers[cue], false, INTERNAL_MODE_BACK)
		_speakers[cue].bus = bus
		_speakers[cue].play()
		cued.emit(cue)
		cue = IntermezzoLibrary.next_cue(_handle) if _handle != 0 else ""


# The picture has as many pixels as the node takes on the screen, which keeps it sharp under any stretch.
func _paint() -> void:
	if not showing or _handle == 0:
		return
	var to_screen := get_viewport().get_stretch_transform() * get_global_transform_with_canvas()
	var pixels := Vector2i((size * to_screen.get_scale().abs()).round()).clamp(Vector2i.ONE, _LARGEST_PICTURE)
	var resized := pixels != _picture.get_size()
	if resized:
		_picture = Image.create_empty(pixels.x, pixels.y, false, Image.FORMAT_RGBA8)
	var flags := _TRANSPARENT * int(transparent) + _BOARD_ALONE * int(board_alone) + _REDUCED_MOTION * int(reduced_motion)
	var changed: bool = IntermezzoLibrary.draw(_handle, _picture, pixels.x, pixels.y, flags) == 1
	if resized:
		_texture.set_image(_picture)
		queue_redraw()
	elif changed:
		_texture.update(_picture)


func _fail_if(cause: String) -> void:
	if cause != "":
		push_error("Intermezzo: " + cause)
		failed.emit.call_deferred(cause)
