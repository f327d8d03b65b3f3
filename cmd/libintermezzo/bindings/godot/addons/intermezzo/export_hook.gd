@tool
class_name IntermezzoExportHook
extends ResourceFormatLoader
## Has the editor put skins into exported games.
##
## It loads no resource. Godot makes every named loader by itself, so nobody has to enable a plugin first.


func _init() -> void:
	if Engine.is_editor_hint():
		_install.call_deferred()


func _get_recognized_extensions() -> PackedStringArray:
	return []


func _install() -> void:
	var exporter: GDScript = load("res://addons/intermezzo/exporter.gd")  # An exported game could not compile it.
	exporter.call("install")
