function love.conf(t)
  t.identity = "crooked-rook" -- names the save directory
  t.window.title, t.window.width, t.window.height = "The Crooked Rook", 960, 664
  t.window.resizable, t.window.highdpi = true, true
end
