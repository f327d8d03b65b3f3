// Package uci speaks the Universal Chess Interface in both directions: a [Server] offers this
// library's engine to any chess GUI, and a [Client] turns any UCI program into an engine.Engine.
package uci
