@tool
extends EditorExportPlugin
## Adds each skin of the project to an export as it is. Godot itself would leave out a zip, and of a picture or
## a sound it would keep only its own imported form.

const Files := preload("files.gd")


## Adds one exporter, which leaves with the editor.
static func install() -> void:
	var window := EditorInterface.get_base_control()
	if window.has_node("IntermezzoExport"):
		return
	var editor := EditorPlugin.new()
	var exporter := new()
	editor.name = "IntermezzoExport"
	editor.add_export_plugin(exporter)
	editor.tree_exiting.connect(editor.remove_export_plugin.bind(exporter))
	window.add_child(editor)


func _get_name() -> String:
	return "Intermezzo"


func _export_begin(_features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	for path in _files_below("res://"):
		if path.get_file() == "skin.json":
			add_file(Files.zip_of(path), _zipped(path.get_base_dir()), false)
		elif path.get_extension().to_lower() == "zip" and _holds_a_skin(path):
			add_file(path, FileAccess.get_file_as_bytes(path), false)


func _files_below(folder: String) -> PackedStringArray:
	var found := PackedStringArray()
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() != "import":
			found.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with("."):
			found.append_array(_files_below(folder.path_join(inner)))
	return found


func _holds_a_skin(path: String) -> bool:
	var zip := ZIPReader.new()
	return zip.open(path) == OK and Array(zip.get_files()).any(func(name: String) -> bool: return name.get_file() == "skin.json")


func _zipped(folder: String) -> PackedByteArray:
	var draft := FileAccess.create_temp(FileAccess.WRITE, "skin", "zip")
	var zip := ZIPPacker.new()
	draft.close()
	zip.open(draft.get_path_absolute())
	for path in _files_below(folder):
		zip.start_file(path.trim_prefix(folder).trim_prefix("/"))
		zip.write_file(FileAccess.get_file_as_bytes(path))
		zip.close_file()
	zip.close()
	return FileAccess.get_file_as_bytes(draft.get_path_absolute())
