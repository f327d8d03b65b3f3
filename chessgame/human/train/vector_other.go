//go:build !amd64

package train

var gather, scatter = plainGather, plainScatter
