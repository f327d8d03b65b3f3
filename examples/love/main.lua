local tavern = require("intermezzo").open({
  settings = "tavern/tavern.json", skin = "tavern/skin", keys = { arcade = true },
})

function tavern.onPayout(payout)
  print("Won " .. (payout.reward.gold or 0) .. " gold")
end

function love.update(seconds)
  tavern:update(seconds)
  if not tavern:isShowing() then tavern:press("menu") end
end

function love.draw()
  love.graphics.print("Gold: " .. (tavern.wallet.gold or 0), 8, 5)
  tavern:draw(0, 24, love.graphics.getWidth(), love.graphics.getHeight() - 24)
end

for _, input in ipairs({ "mousemoved", "mousepressed", "mousereleased", "wheelmoved", "keypressed", "textinput", "gamepadpressed" }) do
  local pass = tavern[input]
  love[input] = function(...) pass(tavern, ...) end
end

function love.quit() tavern:close() end
