package server

import (
	"fmt"
	"io"
	"net/http"
	"strings"
)

// servePost takes one of the studio's requests without a WebSocket.
func (s *Server) servePost(w http.ResponseWriter, post *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	r, status, err := s.readPost(w, post)
	var reply []byte
	r.reply = func(data []byte) { reply = data }
	if err != nil {
		w.WriteHeader(status)
		r.refuse(err)
	} else {
		s.carryOut(r)
	}
	fmt.Fprintf(w, "%s\n", reply)
}

func (s *Server) readPost(w http.ResponseWriter, post *http.Request) (r *request, status int, err error) {
	who, err := s.tokens.check(strings.TrimPrefix(post.Header.Get("Authorization"), "Bearer "))
	if err != nil {
		return &request{}, http.StatusUnauthorized, err
	}
	if !who.isStudio() {
		return &request{}, http.StatusForbidden, refusal(Forbidden, "only the studio may post; a player uses the WebSocket")
	}
	message, err := io.ReadAll(http.MaxBytesReader(w, post.Body, maxStudioMessageBytes))
	if err != nil {
		return &request{}, http.StatusRequestEntityTooLarge, errTooLarge(maxStudioMessageBytes)
	}
	r, err = readRequest(message)
	if r.from = who; err == nil {
		err = r.authorize()
	}
	if err == nil && r.Player == "" && r.Op != "payouts" {
		err = errNoPlayer
	}
	return r, http.StatusBadRequest, err
}
