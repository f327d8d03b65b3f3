package mygame

// Pirate lets the driver call what the page leaves unexported.
var Pirate = pirate
