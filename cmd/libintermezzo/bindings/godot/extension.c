/* Gives GDScript the functions of intermezzo.h, as the static methods of the class IntermezzoLibrary.
 * All else is in addons/intermezzo/intermezzo.gd. "godot --dump-gdextension-interface" writes the first header. */
#include <stdlib.h>
#include <string.h>

#include "gdextension_interface.h"
#include "intermezzo.h"

#ifdef _WIN32
#include <windows.h>
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

/* Room for one of Godot's strings or names, and for a variant, in any build of it. */
typedef struct { void *opaque; } Text;
typedef struct { uint64_t opaque[5]; } Variant;

static GDExtensionClassLibraryPtr library;
static GDExtensionInterfaceGetProcAddress find;
static Text class_name;

static struct {
  GDExtensionInterfaceVariantGetType type_of;
  GDExtensionInterfaceVariantCall call;
  GDExtensionInterfaceGetVariantGetInternalPtrFunc inside;
  GDExtensionInterfaceGetVariantToTypeConstructor unwrapper;
  GDExtensionInterfaceGetVariantFromTypeConstructor wrapper;
  GDExtensionInterfaceVariantGetPtrDestructor destructor;
  GDExtensionInterfaceStringNameNewWithLatin1Chars new_name;
  GDExtensionInterfaceStringNewWithUtf8Chars new_string;
  GDExtensionInterfaceStringToUtf8Chars to_utf8;
  GDExtensionInterfacePackedByteArrayOperatorIndex byte_at;
  GDExtensionInterfaceImagePtrw pixels_of;
} godot;

typedef enum { NEW, CLOSE, OPEN, KEEP, EXCHANGE, ADVANCE, SHOWING, DRAW, POINT_AT, PRESS, TYPE, PAD, CELL_BOUNDS, NEXT_CUE, SOUND, SET_SKIN, SET_SKIN_ZIP } Function;

/* A method's arguments are letters: i for an int, f a float, s a String, b a PackedByteArray and p an Image. */
static const struct { const char *name, *arguments; } methods[] = {
    [NEW] = {"create", ""},           [CLOSE] = {"close", "i"},         [OPEN] = {"open", "ibss"},
    [KEEP] = {"keep", "is"},          [EXCHANGE] = {"exchange", "is"},  [ADVANCE] = {"advance", "if"},
    [SHOWING] = {"showing", "i"},     [DRAW] = {"draw", "ipiii"},       [POINT_AT] = {"point", "iiii"},
    [PRESS] = {"press", "is"},        [TYPE] = {"type", "ii"},          [PAD] = {"pad", "ii"},
    [CELL_BOUNDS] = {"cell_bounds", "isb"}, [NEXT_CUE] = {"next_cue", "i"}, [SOUND] = {"sound", "isb"},
    [SET_SKIN] = {"set_skin", "is"},  [SET_SKIN_ZIP] = {"set_skin_zip", "ib"},
};
enum { MOST_ARGUMENTS = 5 };

typedef struct {
  int64_t number; /* also the size of the bytes */
  double fraction;
  char *text; /* is ours to free */
  uint8_t *bytes;
} Argument;

static int64_t ask_size(GDExtensionConstVariantPtr value, const char *method) {
  Text name;
  Variant answer;
  GDExtensionCallError error;
  int64_t size = 0;
  godot.new_name(&name, method, 0);
  godot.call((GDExtensionVariantPtr)value, &name, NULL, 0, &answer, &error);
  if (error.error == GDEXTENSION_CALL_OK) godot.unwrapper(GDEXTENSION_VARIANT_TYPE_INT)(&size, &answer);
  godot.destructor(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(&name);
  return size <= INT32_MAX ? size : 0;
}

static GDExtensionVariantType type_of_letter(char letter) {
  switch (letter) {
    case 'i': return GDEXTENSION_VARIANT_TYPE_INT;
    case 'f': return GDEXTENSION_VARIANT_TYPE_FLOAT;
    case 's': return GDEXTENSION_VARIANT_TYPE_STRING;
    case 'b': return GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
    default: return GDEXTENSION_VARIANT_TYPE_OBJECT;
  }
}

static Argument read_argument(char letter, GDExtensionConstVariantPtr value) {
  Argument argument = {0};
  GDExtensionVariantType type = type_of_letter(letter);
  GDExtensionVariantPtr variant = (GDExtensionVariantPtr)value;
  if (letter == 'i') godot.unwrapper(type)(&argument.number, variant);
  if (letter == 'f') godot.unwrapper(type)(&argument.fraction, variant);
  if (letter == 's') {
    void *string = godot.inside(type)(variant);
    GDExtensionInt length = godot.to_utf8(string, NULL, 0);
    if ((argument.text = calloc((size_t)length + 1, 1))) godot.to_utf8(string, argument.text, length);
  }
  if (letter == 'b' && (argument.number = ask_size(value, "size"))) argument.bytes = godot.byte_at(godot.inside(type)(variant), 0);
  if (letter == 'p' && (argument.number = ask_size(value, "get_data_size"))) {
    GDExtensionObjectPtr image;
    godot.unwrapper(type)(&image, variant);
    argument.bytes = godot.pixels_of(image);
  }
  return argument;
}

static void give_number(GDExtensionVariantPtr result, int64_t number) { godot.wrapper(GDEXTENSION_VARIANT_TYPE_INT)(result, &number); }

/* NULL becomes the empty string. */
static void lend_text(GDExtensionVariantPtr result, const char *text) {
  Text string;
  godot.new_string(&string, text ? text : "");
  godot.wrapper(GDEXTENSION_VARIANT_TYPE_STRING)(result, &string);
  godot.destructor(GDEXTENSION_VARIANT_TYPE_STRING)(&string);
}

static void give_text(GDExtensionVariantPtr result, char *text) {
  lend_text(result, text);
  intermezzo_free(text);
}

static void carry_out(Function function, const Argument *a, GDExtensionVariantPtr result) {
  uint64_t handle = (uint64_t)a[0].number;
  int32_t n[MOST_ARGUMENTS];
  for (int i = 0; i < MOST_ARGUMENTS; i++) n[i] = (int32_t)a[i].number;
  switch (function) {
    case NEW: give_number(result, (int64_t)intermezzo_new()); break;
    case CLOSE: intermezzo_close(handle); break;
    case OPEN: give_text(result, intermezzo_open(handle, a[1].bytes, n[1], a[2].text, a[3].text)); break;
    case KEEP: give_text(result, intermezzo_keep(handle, a[1].text)); break;
    case EXCHANGE: give_text(result, intermezzo_exchange(handle, a[1].text)); break;
    case ADVANCE: give_number(result, intermezzo_advance(handle, a[1].fraction)); break;
    case SHOWING: give_number(result, intermezzo_showing(handle)); break;
    case DRAW: give_number(result, intermezzo_draw(handle, n[1] / 4 >= (int64_t)n[2] * n[3] ? a[1].bytes : NULL, n[2], n[3], (uint32_t)n[4])); break;
    case POINT_AT: give_number(result, intermezzo_point(handle, n[1], n[2], n[3])); break;
    case PRESS: give_number(result, intermezzo_press(handle, a[1].text)); break;
    case TYPE: give_number(result, intermezzo_type(handle, n[1])); break;
    case PAD: give_number(result, intermezzo_pad(handle, n[1])); break;
    case CELL_BOUNDS: give_number(result, intermezzo_cell_bounds(handle, a[1].text, n[2] >= 16 ? (int32_t *)a[2].bytes : NULL)); break;
    case NEXT_CUE: lend_text(result, intermezzo_next_cue(handle)); break;
    case SOUND: give_number(result, intermezzo_sound(handle, a[1].text, a[2].bytes, n[2])); break;
    case SET_SKIN: give_text(result, intermezzo_set_skin(handle, a[1].text)); break;
    case SET_SKIN_ZIP: give_text(result, intermezzo_set_skin_zip(handle, a[1].bytes, n[1])); break;
  }
}

static void call(void *which, GDExtensionClassInstancePtr instance, const GDExtensionConstVariantPtr *values, GDExtensionInt count,
                 GDExtensionVariantPtr result, GDExtensionCallError *error) {
  (void)instance;
  Function function = (Function)(uintptr_t)which;
  const char *letters = methods[function].arguments;
  int32_t wanted = (int32_t)strlen(letters);
  if (count != wanted) {
    *error = (GDExtensionCallError){count < wanted ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, wanted};
    return;
  }
  for (int32_t i = 0; i < wanted; i++) {
    if (godot.type_of(values[i]) != type_of_letter(letters[i])) {
      *error = (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, (int32_t)type_of_letter(letters[i])};
      return;
    }
  }
  Argument arguments[MOST_ARGUMENTS] = {0};
  for (int32_t i = 0; i < wanted; i++) arguments[i] = read_argument(letters[i], values[i]);
  carry_out(function, arguments, result);
  for (int32_t i = 0; i < wanted; i++) free(arguments[i].text);
}

static void initialize(void *unused, GDExtensionInitializationLevel level) {
  (void)unused;
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  Text parent, name, no_name, no_hint;
  godot.new_name(&class_name, "IntermezzoLibrary", 1);
  godot.new_name(&parent, "Object", 1);
  godot.new_name(&no_name, "", 1);
  godot.new_string(&no_hint, "");
  GDExtensionClassCreationInfo4 class = {.is_abstract = 1, .is_exposed = 1};
  ((GDExtensionInterfaceClassdbRegisterExtensionClass4)find("classdb_register_extension_class4"))(library, &class_name, &parent, &class);

  enum { ANY_VARIANT = 1 << 17 }; /* PROPERTY_USAGE_NIL_IS_VARIANT */
  GDExtensionPropertyInfo returned = {.name = &no_name, .class_name = &no_name, .hint_string = &no_hint, .usage = ANY_VARIANT};
  for (uintptr_t i = 0; i < sizeof methods / sizeof *methods; i++) {
    godot.new_name(&name, methods[i].name, 1);
    GDExtensionClassMethodInfo method = {
        .name = &name, .method_userdata = (void *)i, .call_func = call, .has_return_value = 1, .return_value_info = &returned,
        .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_STATIC | GDEXTENSION_METHOD_FLAG_VARARG,
    };
    ((GDExtensionInterfaceClassdbRegisterExtensionClassMethod)find("classdb_register_extension_class_method"))(library, &class_name, &method);
  }
}

static void deinitialize(void *unused, GDExtensionInitializationLevel level) {
  (void)unused;
  if (level == GDEXTENSION_INITIALIZATION_SCENE) {
    ((GDExtensionInterfaceClassdbUnregisterExtensionClass)find("classdb_unregister_extension_class"))(library, &class_name);
  }
}

#define FIND(field, name) godot.field = (__typeof__(godot.field))find(name)

EXPORT GDExtensionBool intermezzo_extension(GDExtensionInterfaceGetProcAddress finder, GDExtensionClassLibraryPtr own, GDExtensionInitialization *setup) {
  find = finder;
  library = own;
  FIND(type_of, "variant_get_type");
  FIND(call, "variant_call");
  FIND(inside, "variant_get_ptr_internal_getter");
  FIND(unwrapper, "get_variant_to_type_constructor");
  FIND(wrapper, "get_variant_from_type_constructor");
  FIND(destructor, "variant_get_ptr_destructor");
  FIND(new_name, "string_name_new_with_latin1_chars");
  FIND(new_string, "string_new_with_utf8_chars");
  FIND(to_utf8, "string_to_utf8_chars");
  FIND(byte_at, "packed_byte_array_operator_index");
  FIND(pixels_of, "image_ptrw");
#ifdef _WIN32
  HMODULE pinned; /* Godot unloads its extensions, which Go's runtime would not survive. */
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN, L"intermezzo.dll", &pinned);
#endif
  *setup = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
  return 1;
}
