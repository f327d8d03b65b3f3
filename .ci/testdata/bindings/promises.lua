-- What the LÖVE binding promises a game that is careless or unlucky. Run it as main.lua, beside the tavern.

function love.errorhandler(cause)
  print(debug.traceback(cause))
  os.exit(1)
end

local function tavern()
  return require("intermezzo").open({ save = "saves/a", settings = "tavern/tavern.json", skin = "tavern/skin", keys = { arcade = true } })
end

local function forfeit(game)
  game:start("chess", { tier = "wren", stakes = { loss = { gold = -7 } } })
  game:send("input", { input = { control = "resign" } })
end

local function fails(cause, ...)
  local done, failure = pcall(...)
  assert(not done and failure:find(cause, 1, true), failure or "nothing failed with " .. cause)
end

local text = 'Käse♞ "<\\>"\n\0 😀'
local game = tavern()
if game.data then -- LÖVE has restarted, and nothing was closed
  assert(game.wallet.gold == -14)
  print("LÖVE keeps its promises.")
  os.exit(0)
end

fails("saves", tavern)
fails("nobody", game.start, game, "nobody")
function game.onPayout()
  game.data = { told = (game.data and game.data.told or "") .. text, list = { 0.1, false, {}, -2 ^ 53 } }
  game:update(0)
  game:keep()
  error("my own fault")
end
fails("my own fault", forfeit, game)
game:update(1)
game:close()

game = tavern()
local list = game.data.list
assert(game.wallet.gold == -7 and game.data.told == text and list[1] == 0.1 and list[2] == false and list[4] == -2 ^ 53)
list[9] = 1
fails("without gaps", game.keep, game)
list[9] = nil

local heard
function game.onCue(cue) heard = cue end
game:start("lessons", { tier = "rook" })
game.boardAlone = true
game:draw(100, 50, 400, 400)
local x, y = game:getCellBounds("c1")
assert(game:mousepressed(x + 5, y + 5, 1) and not game:getCellBounds("h8"))
x, y = game:getCellBounds("c4")
game:mousereleased(x + 5, y + 5, 1)
game:update(5)
assert(heard and love.audio.getActiveSourceCount() > 0 and game:gamepadpressed(nil, "dpup"))
game:setLanguage("de")
assert(game.view.play.tierLabel == "Der Turm")

local saves = love.filesystem.getSaveDirectory() .. "/saves"
assert(os.rename(saves, saves .. "-away") and love.filesystem.write("saves", ""))
fails("saving", forfeit, game)
fails("saving", game.close, game)
assert(os.remove(saves) and os.rename(saves .. "-away", saves))
game:send("input", { input = { control = "resign" } })
love.event.quit("restart")
