//go:build !js

package imports_test

import (
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// aboutEvidence matches the files in which hand-ins, checks and ideas deal with each kind of game.
const aboutEvidence = `internal/(classroom/(format2/|wording_games|examiner_keys)|evidence/layout|ideas/(ideas|moves|pile|dice)|` +
	`check/(candidates|topic|pile|dice)|practice/(position|draw|ideas|run|slips))`

// aboutOneGame matches the files that may know a game: the games themselves, the course and its screen, which are
// made of particular positions, and the odds command, which is only about dice.
func aboutOneGame() *regexp.Regexp {
	return regexp.MustCompile(`^(engine/|internal/games/(pile|race)/|internal/(journey|trick)/|` +
		aboutEvidence + `|` +
		`scenes/internal/(journeystop/|practice/answers|front/stop)|internal/(options|terminal)/odds\.go$)`)
}

// namesGames matches the files that may also name a game's constant.
func namesGames() *regexp.Regexp {
	return regexp.MustCompile(`^(engine/|internal/games/|internal/journey/course|internal/trick/|` + aboutEvidence + `)`)
}

// sharedFields lists, for the engine's types that describe a game, the fields that mean the same in all games.
// Any other field, and so any new one, counts as one game's own.
func sharedFields() map[string][]string {
	return map[string][]string{
		"Rules":  {"Game", "Level", "Names", "Roles"},
		"State":  {"Players", "Turn", "Winners"},
		"Player": {"Name"},
		"Step":   {"Seat", "Number"},
		"Move":   {},
	}
}

// membersOfOneGame returns the fields and methods of the engine that only piles or only dice give a meaning.
func membersOfOneGame(engine *types.Package) map[types.Object]bool {
	members := map[types.Object]bool{}
	for name, shared := range sharedFields() {
		named := engine.Scope().Lookup(name).Type().(*types.Named)
		for field := range named.Underlying().(*types.Struct).Fields() {
			members[field] = !slices.Contains(shared, field.Name())
		}
		for method := range named.Methods() {
			members[method] = slices.Contains([]string{"Twisted", "After", "Taken", "Added"}, method.Name())
		}
	}
	return members
}

// isGameConstant reports whether an object is engine.Coins or its like.
func isGameConstant(object types.Object, engine *types.Package) bool {
	_, isConstant := object.(*types.Const)
	return isConstant && object.Pkg() == engine && object.Type() == engine.Scope().Lookup("Game").Type()
}

func TestCodeAboutAllGamesKnowsNoSingleGame(t *testing.T) {
	config := packages.Config{Mode: packages.LoadSyntax | packages.NeedModule}
	loaded, err := packages.Load(&config, "lastone", "lastone/engine", "lastone/scenes/...", "lastone/internal/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("the packages do not load: %v", err)
	}
	engine := loaded[slices.IndexFunc(loaded, func(p *packages.Package) bool { return p.Name == "engine" })].Types
	ofOneGame, mayRead, mayName := membersOfOneGame(engine), aboutOneGame(), namesGames()
	allowedReads := 0
	for _, p := range loaded {
		if strings.HasPrefix(p.PkgPath, "lastone/internal/dev/") {
			continue
		}
		for use, object := range p.TypesInfo.Uses {
			if object.Pkg() != engine {
				continue
			}
			at := p.Fset.Position(use.Pos())
			file := strings.TrimPrefix(filepath.ToSlash(at.Filename), filepath.ToSlash(p.Module.Dir)+"/")
			switch {
			case ofOneGame[object] && mayRead.MatchString(file) && p.Types != engine:
				allowedReads++
			case ofOneGame[object] && !mayRead.MatchString(file):
				t.Errorf("%s:%d uses %s, which only one kind of game has", file, at.Line, object.Name())
			case isGameConstant(object, engine) && !mayName.MatchString(file):
				t.Errorf("%s:%d names the game %s", file, at.Line, object.Name())
			}
		}
	}
	if allowedReads == 0 {
		t.Error("the games' own uses of their fields were not found, so no wrong use would be")
	}
}
