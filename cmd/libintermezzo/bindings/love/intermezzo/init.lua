-- Intermezzo's chess minigames for LÖVE 11. docs/start-love.md shows how to use it, and docs/protocol.md has the requests.

local ffi = require("ffi")
local utf8 = require("utf8")

local folder = (...):gsub("%.init$", ""):gsub("%.", "/")

local function fail(cause)
  error("intermezzo: " .. cause, 0)
end

local function read(path)
  local bytes, cause = love.filesystem.read(path)
  return bytes or fail(cause)
end

-- The C library

ffi.cdef([[
uint64_t intermezzo_new(void);
void intermezzo_close(uint64_t);
void intermezzo_free(char *);
char *intermezzo_open(uint64_t, const char *settings, int32_t size, const char *keys, const char *path);
char *intermezzo_keep(uint64_t, const char *data);
char *intermezzo_exchange(uint64_t, const char *request);
char *intermezzo_set_skin_zip(uint64_t, const char *zip, int32_t size);
int32_t intermezzo_advance(uint64_t, double milliseconds);
int32_t intermezzo_showing(uint64_t);
int32_t intermezzo_draw(uint64_t, void *pixels, int32_t width, int32_t height, uint32_t flags);
int32_t intermezzo_point(uint64_t, int32_t gesture, int32_t x, int32_t y);
int32_t intermezzo_press(uint64_t, const char *control);
int32_t intermezzo_type(uint64_t, int32_t character);
int32_t intermezzo_pad(uint64_t, int32_t button);
int32_t intermezzo_cell_bounds(uint64_t, const char *cell, int32_t *bounds);
const char *intermezzo_next_cue(uint64_t);
int32_t intermezzo_sound(uint64_t, const char *cue, void *wav, int32_t capacity);
int MultiByteToWideChar(unsigned page, unsigned long flags, const char *text, int size, wchar_t *wide, int capacity);
void *LoadLibraryW(const wchar_t *path);
]])

-- No system loads a library from inside a .love file, so it is loaded from a copy in the save directory.
local function loadLibrary()
  local systems = { Linux = "linux-%s/libintermezzo.so", Windows = "win-%s/intermezzo.dll", OSX = "osx-%s/libintermezzo.dylib" }
  local source = folder .. "/" .. (systems[ffi.os] or fail("there is no library for " .. ffi.os)):format(ffi.arch)
  local bytes, copies = read(source), "intermezzo-library/"
  local name = love.data.encode("string", "hex", love.data.hash("md5", bytes)) .. source:match("%.%a+$")
  if (love.filesystem.getInfo(copies .. name) or {}).size ~= #bytes then
    love.filesystem.createDirectory(copies)
    for _, old in ipairs(love.filesystem.getDirectoryItems(copies)) do
      love.filesystem.remove(copies .. old)
    end
    assert(love.filesystem.write(copies .. name, bytes))
  end
  local path = love.filesystem.getSaveDirectory() .. "/" .. copies .. name
  if ffi.os ~= "Windows" then
    return ffi.load(path)
  end
  -- There ffi.load cannot spell every user's name, and would unload the library when LÖVE restarts.
  local wide, utf8Page = ffi.new("wchar_t[?]", #path + 1), 65001
  ffi.C.MultiByteToWideChar(utf8Page, 0, path:gsub("/", "\\"), -1, wide, #path + 1)
  ffi.C.LoadLibraryW(wide)
  return ffi.load(name)
end

local C = loadLibrary()

local function take(pointer)
  local text = ffi.string(pointer)
  C.intermezzo_free(pointer)
  return text
end

local function check(complaint)
  if complaint ~= nil then
    fail(take(complaint))
  end
end

local function answer(code)
  if code < 0 then
    fail(({ [-1] = "the challenges are closed", [-3] = "an argument is out of range" })[code] or "the library has a fault")
  end
  return code > 0
end

-- JSON

local function encode(value)
  local kind = type(value)
  if kind == "string" and utf8.len(value) then
    return '"' .. value:gsub('[%z\1-\31"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
  elseif kind == "number" and math.abs(value) < math.huge then
    return ("%.17g"):format(value)
  elseif kind == "boolean" then
    return tostring(value)
  elseif kind ~= "table" then
    fail(kind == "string" and "JSON cannot hold a string that is not UTF-8" or "JSON cannot hold " .. tostring(value))
  end
  local parts, count = {}, 0
  for _ in pairs(value) do
    count = count + 1
  end
  for i, item in ipairs(value) do
    parts[i] = encode(item)
  end
  if count > 0 and #parts == count then
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in pairs(value) do
    if type(key) ~= "string" then
      fail("JSON cannot hold the key " .. tostring(key) .. ": a table must be a list without gaps, or have only strings as keys")
    end
    parts[#parts + 1] = encode(key) .. ":" .. encode(item)
  end
  table.sort(parts) -- so that the same data is not written again
  return "{" .. table.concat(parts, ",") .. "}"
end

local escapes = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }

-- Reads the library's own JSON, which is well formed and compact, and returns where it ends too. A null is false.
local function decode(text, at)
  local first = text:sub(at, at)
  if first == '"' then
    local parts = {}
    while true do
      local stop = text:find('["\\]', at + 1)
      parts[#parts + 1] = text:sub(at + 1, stop - 1)
      if text:sub(stop, stop) == '"' then
        return table.concat(parts), stop + 1
      end
      local letter = text:sub(stop + 1, stop + 1)
      if letter == "u" then
        parts[#parts + 1], at = utf8.char(tonumber(text:sub(stop + 2, stop + 5), 16)), stop + 5
      else
        parts[#parts + 1], at = escapes[letter] or letter, stop + 1
      end
    end
  elseif first == "{" or first == "[" then
    local items = {}
    if text:find("^[]}]", at + 1) then
      return items, at + 2
    end
    repeat
      local key = #items + 1
      if first == "{" then
        key, at = decode(text, at + 1)
      end
      items[key], at = decode(text, at + 1)
    until text:sub(at, at) ~= ","
    return items, at + 1
  end
  local word = text:match("^[^]},]+", at)
  return tonumber(word) or word == "true", at + #word
end

-- The library cannot see into a .love file, so a skin's folder goes to it as a zip.
local function zipFolder(root)
  local entries, directory, size = {}, {}, 0
  local function add(name)
    if love.filesystem.getInfo(root .. "/" .. name, "directory") then
      for _, item in ipairs(love.filesystem.getDirectoryItems(root .. "/" .. name)) do
        add(name == "" and item or name .. "/" .. item)
      end
      return
    end
    local bytes = read(root .. "/" .. name)
    local checksum = love.data.compress("string", "gzip", bytes, 0):sub(-8, -5)
    local header = love.data.pack("string", "<I2I2I2I4c4I4I4I2I2", 20, 0x800, 0, 0, checksum, #bytes, #bytes, #name, 0)
    entries[#entries + 1] = "PK\3\4" .. header .. name .. bytes
    directory[#entries] = "PK\1\2\20\0" .. header .. love.data.pack("string", "<I2I2I2I4I4", 0, 0, 0, 0, size) .. name
    size = size + #entries[#entries]
  end
  add("")
  local listing = table.concat(directory)
  local ending = love.data.pack("string", "<I4I2I2I4I4I2", 0, #entries, #entries, #listing, size, 0)
  return table.concat(entries) .. listing .. "PK\5\6" .. ending
end

-- Opening, keeping and paying

local Challenges = {}
Challenges.__index = Challenges

local function with(keys, key, value)
  local all = {}
  for name, each in pairs(keys or {}) do
    all[name] = each
  end
  all[key] = value
  return all
end

local function note(self, reply)
  if reply.view ~= nil then
    self.view = reply.view or nil
  end
  self.status, self._payouts = reply.status or self.status, reply.payouts or {}
  self._unsaved = self._unsaved or reply.save ~= nil
  for _, event in ipairs(reply.events or {}) do
    table.insert(self._events, event)
  end
  return reply
end

local function exchange(self, op, keys)
  return note(self, decode(take(C.intermezzo_exchange(self._handle, encode(with(keys, "op", op)))), 1))
end

local function accepted(reply)
  return reply.error and fail(reply.error.message) or reply
end

local function connect(self, keys)
  local handle = C.intermezzo_new()
  local opened, reply = pcall(function()
    if self._skin then
      check(C.intermezzo_set_skin_zip(handle, self._skin, #self._skin))
    end
    return accepted(decode(take(C.intermezzo_open(handle, self._settings, #self._settings, encode(keys), self._path)), 1))
  end)
  if not opened then
    C.intermezzo_close(handle)
    error(reply, 0)
  end
  self._handle, self._keys, self.view = handle, keys, nil
  -- This frees the file if LÖVE restarts without a close.
  self._guard = ffi.gc(ffi.new("char[1]"), function() C.intermezzo_close(handle) end)
  return note(self, reply).data or {}
end

local function tell(handler, news)
  if handler then
    handler(news)
  end
end

local function pay(self, payout)
  -- The payout leaves the save and enters the wallet before any handler runs, so no keep has one without the other.
  accepted(exchange(self, "paid", { id = payout.id }))
  for currency, amount in pairs(payout.reward) do
    self.wallet[currency] = (self.wallet[currency] or 0) + amount
  end
  local told, cause = xpcall(tell, debug.traceback, self.onPayout, payout)
  if self._handle ~= 0 then
    self:keep()
  end
  if not told then
    error(cause, 0)
  end
end

local function drain(self)
  while self._handle ~= 0 and (self._unsaved or self._payouts[1] or self._events[1]) do
    if self._unsaved then
      self:keep()
    end
    if self._payouts[1] then
      pay(self, self._payouts[1])
    elseif self._events[1] then
      tell(self.onEvent, table.remove(self._events, 1))
    end
  end
end

-- Keeps, pays and tells. What a handler brings about waits its turn, and so does all after one that fails.
local function settle(self)
  if not self._settling then
    self._settling = true
    local settled, cause = pcall(drain, self)
    self._settling = false
    if not settled then
      error(cause, 0)
    end
  end
end

-- Opens one player's challenges. Each option may be left out:
--   settings  the path of a settings file in your game
--   keys      a table to lay over the settings
--   skin      the path of a folder or a zip in your game
--   save      a name in the save directory
local function open(options)
  options = options or {}
  local self = setmetatable({ volume = 1, _events = {}, _sounds = {}, _x = 0, _y = 0, _scale = 1 }, Challenges)
  self._settings = options.settings and read(options.settings) or ""
  if options.skin then
    self._skin = (love.filesystem.getInfo(options.skin, "directory") and zipFolder or read)(options.skin)
  end
  self._path = love.filesystem.getSaveDirectory() .. "/" .. (options.save or "intermezzo.save")
  local kept = connect(self, options.keys or {})
  self.wallet, self.data = kept.wallet or {}, kept.data
  return self
end

-- Writes the save, the wallet and the data in one step. Call it after you change either of those.
function Challenges:keep()
  self._unsaved = true
  check(C.intermezzo_keep(self._handle, encode({ wallet = self.wallet, data = self.data })))
  self._unsaved = false
end

-- Keeps everything and frees the file. If keeping fails, it stays open, so that you can try again.
function Challenges:close()
  if self._handle ~= 0 then
    exchange(self, "save")
    self:keep()
    C.intermezzo_close(self._handle)
    self._handle = 0
  end
end

-- Opens the save again in another language, or in the same one if that fails.
function Challenges:setLanguage(language)
  self:close()
  local opened, cause = pcall(connect, self, with(self._keys, "language", language))
  if not opened then
    connect(self, self._keys)
    error(cause, 0)
  end
end

-- Sends any request of the protocol. The reply has an error if it was refused.
function Challenges:send(op, keys)
  local reply = exchange(self, op, keys)
  settle(self)
  return reply
end

-- Starts a game, with any other keys of the request "start", or fails with the reason why not.
function Challenges:start(game, keys)
  accepted(self:send("start", with(keys, "game", game)))
end

-- Frames

local function play(self, cue)
  if self._sounds[cue] == nil then
    local size = C.intermezzo_sound(self._handle, cue, nil, 0)
    local wav = answer(size) and love.data.newByteData(size)
    if wav then
      C.intermezzo_sound(self._handle, cue, wav:getPointer(), size)
    end
    self._sounds[cue] = wav and love.audio.newSource(love.filesystem.newFileData(wav:getString(), cue .. ".wav"), "static")
  end
  local sound = self._sounds[cue]
  if sound then
    sound:stop()
    sound:setVolume(self.volume)
    sound:play()
  end
end

-- Lets a frame's seconds pass, plays the sounds, and calls onPayout, onEvent and onCue.
function Challenges:update(seconds)
  if answer(C.intermezzo_advance(self._handle, seconds * 1000)) then
    exchange(self, "advance", { ms = 0 })
  end
  settle(self)
  local cue = C.intermezzo_next_cue(self._handle)
  while cue ~= nil do
    if love.audio and love.sound and self.volume > 0 then
      play(self, ffi.string(cue))
    end
    tell(self.onCue, ffi.string(cue))
    cue = C.intermezzo_next_cue(self._handle)
  end
end

-- Says whether a menu or a game is on screen.
function Challenges:isShowing()
  return answer(C.intermezzo_showing(self._handle))
end

-- Draws into a rectangle, by default the window, as the fields light, transparent, boardAlone and reducedMotion say.
function Challenges:draw(x, y, width, height)
  self._x, self._y, self._scale = x or 0, y or 0, love.graphics.getDPIScale()
  width = math.max(1, math.floor((width or love.graphics.getWidth()) * self._scale))
  height = math.max(1, math.floor((height or love.graphics.getHeight()) * self._scale))
  if not self._pixels or self._pixels:getWidth() ~= width or self._pixels:getHeight() ~= height then
    if self._pixels then -- Lua does not know how large they are, and would be slow to collect them
      self._image:release()
      self._pixels:release()
    end
    self._pixels = love.image.newImageData(width, height)
    self._image = love.graphics.newImage(self._pixels)
  end
  local look = (self.light and 1 or 0) + (self.transparent and 2 or 0) + (self.boardAlone and 4 or 0) + (self.reducedMotion and 8 or 0)
  if answer(C.intermezzo_draw(self._handle, self._pixels:getFFIPointer(), width, height, look)) then
    self._image:replacePixels(self._pixels)
  end
  love.graphics.push("all")
  love.graphics.setColor(1, 1, 1)
  love.graphics.setBlendMode("alpha", "premultiplied")
  love.graphics.draw(self._image, self._x, self._y, 0, 1 / self._scale)
  love.graphics.pop()
end

-- Returns the x, y, width and height of a cell such as "e4", if it was drawn.
function Challenges:getCellBounds(cell)
  local bounds, scale = ffi.new("int32_t[4]"), self._scale
  if answer(C.intermezzo_cell_bounds(self._handle, cell, bounds)) then
    return self._x + bounds[0] / scale, self._y + bounds[1] / scale, bounds[2] / scale, bounds[3] / scale
  end
end

-- Input. Each takes the arguments of LÖVE's callback of its name, and says whether it used the input.

local gestures = { move = 0, down = 1, up = 2, scrollUp = 4, scrollDown = 5 }
local controls = {
  up = "up", down = "down", left = "left", right = "right",
  ["return"] = "confirm", kpenter = "confirm", escape = "cancel", tab = "next-option",
}
local padButtons = { dpup = 0, dpdown = 1, dpleft = 2, dpright = 3, a = 4, b = 5, x = 6, y = 7, start = 8 }

local function point(self, gesture, x, y)
  self._pointerX, self._pointerY = x, y
  return answer(C.intermezzo_point(self._handle, gesture, math.floor((x - self._x) * self._scale), math.floor((y - self._y) * self._scale)))
end

function Challenges:mousemoved(x, y)
  return point(self, gestures.move, x, y)
end

function Challenges:mousepressed(x, y, button)
  return button == 1 and point(self, gestures.down, x, y)
end

function Challenges:mousereleased(x, y, button)
  return button == 1 and point(self, gestures.up, x, y)
end

function Challenges:wheelmoved(_, y)
  return y ~= 0 and point(self, y > 0 and gestures.scrollUp or gestures.scrollDown, self._pointerX or 0, self._pointerY or 0)
end

-- Takes a key by its meaning, such as "menu" or "hint".
function Challenges:press(control)
  return answer(C.intermezzo_press(self._handle, control))
end

function Challenges:keypressed(key)
  if key == "backspace" then
    return self:textinput("\b")
  end
  return controls[key] ~= nil and self:press(controls[key])
end

function Challenges:textinput(text)
  local used = false
  for _, character in utf8.codes(text) do
    used = answer(C.intermezzo_type(self._handle, character)) or used
  end
  return used
end

function Challenges:gamepadpressed(_, button)
  return padButtons[button] ~= nil and answer(C.intermezzo_pad(self._handle, padButtons[button]))
end

return { open = open }
