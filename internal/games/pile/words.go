package pile

import (
	"lastone/internal/lang"
	"lastone/internal/talk"
)

// words are the messages in which the two games differ.
type words struct {
	goal, help, aim           lang.Text
	left, unit, count         lang.Text // with the count as n
	took                      talk.Subject
	tookFrom                  talk.Subject // among several piles
	pile, piles               lang.Text    // one pile by its letter, and the counts of all
	start, startPiles, ending lang.Text    // for the help and the goal under twists
	youWon, youLost           lang.Text
	tooFew, tooMany           lang.Text
	outOfReach                lang.Text
	groups                    lang.Text
	takeLast, whyLast         lang.Text // hints for a take that wins at once, which the bomb never has
	easy, normal              lang.Text // the computers' habits
	countsAfterTheEnd         bool
}

func coinWords() words {
	return words{
		goal:  lang.T("coins.goal"),
		help:  lang.T("coins.help"),
		aim:   lang.T("coins.aim"),
		left:  lang.T("coins.left"),
		unit:  lang.T("coins.unit"),
		count: lang.T("coins.count"),
		took: talk.Subject{
			You:      lang.T("coins.you-take"),
			Computer: lang.T("coins.computer-takes"),
			Named:    lang.T("coins.named-takes"),
		},
		tookFrom: talk.Subject{
			You:      lang.T("coins.you-take-from"),
			Computer: lang.T("coins.computer-takes-from"),
			Named:    lang.T("coins.named-takes-from"),
		},
		pile:       lang.T("coins.pile"),
		piles:      lang.T("coins.piles"),
		start:      lang.T("coins.start"),
		startPiles: lang.T("coins.start-piles"),
		ending:     lang.T("coins.ending"),
		youWon:     lang.T("coins.you-won"),
		youLost:    lang.T("coins.you-lost"),
		tooFew:     lang.T("coins.too-few"),
		tooMany:    lang.T("coins.too-many"),
		outOfReach: lang.T("coins.out-of-reach"),
		groups:     lang.T("coins.groups"),
		easy:       lang.T("coins.easy"),
		normal:     lang.T("coins.normal"),
		takeLast:   lang.T("coach.last-coin"),
		whyLast:    lang.T("coach.why-last-coin"),
	}
}

// pieceWords are the coins' words, with no coin in the goal, the position, the moves or the hints.
func pieceWords() words {
	w := coinWords()
	w.goal, w.ending = lang.T("pieces.goal"), lang.T("stop.last-wins")
	w.count, w.piles = lang.T("pieces.count"), lang.T("pieces.piles")
	w.took = talk.Subject{
		You: lang.T("pieces.you-took"), Computer: lang.T("pieces.computer-took"), Named: lang.T("pieces.named-took"),
	}
	w.tookFrom = talk.Subject{
		You:      lang.T("pieces.you-took-from"),
		Computer: lang.T("pieces.computer-took-from"),
		Named:    lang.T("pieces.named-took-from"),
	}
	w.groups, w.takeLast, w.whyLast = lang.T("pieces.groups"), lang.T("pieces.take-last"), lang.T("pieces.why-last")
	return w
}

func bombWords() words {
	return words{
		goal:  lang.T("bomb.goal"),
		help:  lang.T("bomb.help"),
		aim:   lang.T("bomb.aim"),
		left:  lang.T("bomb.left"),
		unit:  lang.T("bomb.unit"),
		count: lang.T("bomb.count"),
		took: talk.Subject{
			You: lang.T("bomb.you-took"), Computer: lang.T("bomb.computer-took"), Named: lang.T("bomb.named-took"),
		},
		tookFrom: talk.Subject{
			You:      lang.T("bomb.you-took-from"),
			Computer: lang.T("bomb.computer-took-from"),
			Named:    lang.T("bomb.named-took-from"),
		},
		pile:       lang.T("bomb.pile"),
		piles:      lang.T("bomb.piles"),
		start:      lang.T("bomb.start"),
		startPiles: lang.T("bomb.start-piles"),
		ending:     lang.T("bomb.ending"),
		youWon:     lang.T("bomb.you-won"),
		youLost:    lang.T("bomb.you-lost"),
		tooFew:     lang.T("bomb.out-of-range"),
		tooMany:    lang.T("bomb.out-of-range"),
		outOfReach: lang.T("bomb.out-of-reach"),
		groups:     lang.T("bomb.groups"),
		easy:       lang.T("bomb.easy"),
		normal:     lang.T("bomb.normal"),

		countsAfterTheEnd: true,
	}
}
