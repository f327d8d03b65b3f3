extends RefCounted
## Carries skins into the library, and sounds out of it.


## In an exported game, a skin's folder is this zip.
static func zip_of(skin_json: String) -> String:
	return skin_json + ".zip"


## Returns why the skin was refused, or an empty string.
static func wear(handle: int, path: String) -> String:
	if path == "":
		return ""
	var zip := path if path.get_extension().to_lower() == "zip" else zip_of(path)
	if FileAccess.file_exists(zip):
		return IntermezzoLibrary.set_skin_zip(handle, FileAccess.get_file_as_bytes(zip))
	if zip == path:
		return "There is no skin %s." % path
	return IntermezzoLibrary.set_skin(handle, ProjectSettings.globalize_path(path.get_base_dir()))


## Returns null if the skin has silenced the cue.
static func sound(handle: int, cue: String) -> AudioStream:
	var wav := PackedByteArray()
	var length: int = IntermezzoLibrary.sound(handle, cue, wav)
	if length <= 0:
		return null
	wav.resize(length)
	IntermezzoLibrary.sound(handle, cue, wav)
	return AudioStreamWAV.load_from_buffer(wav)
