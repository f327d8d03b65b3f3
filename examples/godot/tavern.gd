extends Node
## The Crooked Rook. The release's archive for Godot is this project, with the add-on and the tavern's files.

@onready var challenges: Intermezzo = $Intermezzo


func _ready() -> void:
	_show_gold()


func _on_rewarded(payout: Dictionary) -> void:
	print("Won %s from %s" % [payout["reward"], payout["tier"]])
	_show_gold()


func _show_gold() -> void:
	get_window().title = "The Crooked Rook: %d gold" % challenges.wallet.get("gold", 0)
