package savefile

import (
	"os"
	"path/filepath"
	"strings"
)

const (
	previousSuffix  = ".previous"
	temporarySuffix = ".new"
	lockSuffix      = ".lock"
	damagedSuffix   = ".damaged-" // and a number
)

// Files names what belongs to the save at path, for a program to back up or to keep clear of:
// the save and its working files, whether or not they exist now, and the damaged saves so far.
func Files(path string) []string {
	path = followLinks(path)
	files := []string{path, path + previousSuffix, path + temporarySuffix, path + lockSuffix}
	folder, name := filepath.Split(path)
	entries, _ := os.ReadDir(folderOf(path)) // a new player has no folder yet
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), name+damagedSuffix) {
			files = append(files, folder+entry.Name())
		}
	}
	return files
}

// followLinks returns the file that path leads to, which need not exist. It cleans no path, since
// ".." after a linked folder is for the system to work out. A loop is left for opening to report.
func followLinks(path string) string {
	const maxLinks = 64
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, _ := filepath.Split(path); !filepath.IsAbs(target) {
			target = folder + target
		}
		path = target
	}
	return path
}

// folderOf is [filepath.Dir] without the cleaning.
func folderOf(path string) string {
	folder, _ := filepath.Split(path)
	return folder + "."
}
