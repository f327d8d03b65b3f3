# Plays the tavern as an autoload, with real input events. $PLAYER says how far it gets before it is killed.
extends Node

var challenges
var suggested = ""
var view = {}
var cues = []


func _ready():
	challenges = get_node("/root/Tavern/Intermezzo")
	challenges.happened.connect(func(event): suggested = event.action if event.kind == "hint" else suggested)
	challenges.view_changed.connect(func(shown): view = shown)
	challenges.cued.connect(cues.append)
	challenges.rewarded.connect(on_rewarded)
	await frames(5)
	await call(OS.get_environment("PLAYER"))
	get_tree().quit()


func on_rewarded(_payout):
	challenges.data.wins = challenges.data.get("wins", 0) + 1
	if OS.get_environment("PLAYER") == "win":
		print("cues: ", "capture" in cues)
		OS.kill(OS.get_process_id())


func begin():
	for action in ["ui_down", "ui_accept"]:  # "I know how the pieces move" leads to the cat.
		var event = InputEventAction.new()
		event.action = action
		event.pressed = true
		await give(event)
	challenges.send({"op": "grant", "hints": 9})
	await follow_a_hint()
	if OS.get_environment("SCREENSHOT"):
		get_viewport().get_texture().get_image().save_png(OS.get_environment("SCREENSHOT"))
	print("playing: ", view.play.tier)
	OS.kill(OS.get_process_id())


func win():
	print("resumed after moves: ", view.play.moves.size() > 0)
	for turn in 6:
		await follow_a_hint()


func report():
	print("gold: %d, wins: %d" % [challenges.wallet.get("gold", 0), challenges.data.get("wins", 0)])


func menus():
	var node = Intermezzo.new()
	node.save_path = "user://menus.json"
	add_child(node)
	node.send({"op": "summon"})
	print("opened twice: ", node.open_menu() and node.open_menu() and node.showing)
	TranslationServer.set_locale("de_DE")
	await frames(3)
	print("gone with the language: ", not node.showing)


func surroundings():
	challenges.start("chess", "wren")
	TranslationServer.set_locale("de_DE")
	await frames(3)
	print("in German: ", view.play.status)
	var pad = InputEventJoypadButton.new()
	pad.button_index = JOY_BUTTON_DPAD_LEFT
	pad.pressed = true
	var cursor = view.play.cursor
	await give(pad)
	print("the pad moves the cursor: ", view.play.cursor != cursor)
	for cell in ["b2", "b3"]:
		await touch(cell, InputEventScreenTouch)
	get_tree().paused = true
	await get_tree().create_timer(7).timeout
	print("moves while paused: ", view.play.moves.size())
	get_tree().paused = false
	challenges.send({"op": "advance", "ms": 9000})
	await get_tree().create_timer(2).timeout
	var began = Time.get_ticks_usec()
	for frame in 5000:
		challenges._process(1.0 / 60)
	print("a quiet frame takes %.4f ms" % ((Time.get_ticks_usec() - began) / 5000.0 / 1000))


func follow_a_hint():
	challenges.send({"op": "advance", "ms": 9000})
	challenges.send({"op": "input", "input": {"control": "hint"}})
	await frames(2)
	for cell in [suggested.substr(0, 2), suggested.substr(2, 2)]:
		await touch(cell, InputEventMouseButton)


func touch(cell, kind):
	for pressed in [true, false]:
		var event = kind.new()
		event.position = get_viewport().get_final_transform() * challenges.cell_rect(cell).get_center()
		event.pressed = pressed
		if event is InputEventMouseButton:
			event.button_index = MOUSE_BUTTON_LEFT
		await give(event)


func give(event):
	Input.parse_input_event(event)
	await frames(3)


func frames(count):
	for frame in count:
		await get_tree().process_frame
