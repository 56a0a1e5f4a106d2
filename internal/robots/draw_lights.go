package robots

import (
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// light is the shape of a part that glows.
func light(p part) pixels.Shape {
	switch {
	case p < mouthSmile:
		return eye(p)
	case p < heart:
		return mouth(p)
	case p == heart:
		return pixels.Through(0, 12).Bend(-19, -2, -10, -10).Bend(-4, -14, 0, -6).Bend(4, -14, 10, -10).
			Bend(19, -2, 0.1, 12).Filled()
	case p == star:
		return pixels.Path(pixels.Star(5, 13, 6)).Filled().Grown(1)
	case p == quaver:
		return pixels.Through(1, 8, 1, -12, 9, -6).Stroke(3.5).With(pixels.Circle(-3, 8, 5.5))
	default:
		return pixels.Through(-7, -8, 7, -8, -7, 8, 7, 8).Stroke(4)
	}
}

func eye(p part) pixels.Shape {
	switch p {
	case eyeRound:
		return pixels.Circle(0, 0, 10)
	case eyeGlad:
		return pixels.Through(-11, 5).Bend(0, -16, 11, 5).Stroke(6)
	case eyeShut:
		return pixels.Through(-11, 0).Bend(0, 12, 11, 0).Stroke(5.5)
	case eyeHeavy:
		return pixels.Circle(0, 0, 10).Inside(slab(-12, -1, 24, 14, 0)).With(pixels.Through(-12, -1, 12, -1).Stroke(4))
	case eyeStern:
		return pixels.Through(14, -10, -14, 0, -14, 8, 14, 8).Filled().Grown(2)
	case eyeAnxious:
		return pixels.Circle(0, 4, 10).Without(pixels.Circle(-1, 4, 3.5)).With(pixels.Through(-8, -17, 11, -11).Stroke(4))
	case eyeSad:
		return slab(-10, -12, 20, 25, 10).Without(pixels.Through(-20, -12, -20, -30, 20, -30, 20, 6).Filled())
	case eyeSqueezed:
		return pixels.Through(9, -9, -9, 0, 9, 9).Stroke(5.5)
	case eyeCross:
		return pixels.Through(-9, -9, 9, 9, 0, 0, 9, -9, -9, 9).Stroke(5.5)
	case eyeSpiral:
		spiral := make(pixels.Path, 28)
		for i := range spiral {
			spiral[i] = geom.Polar(1+0.48*float64(i), float64(i)*math.Pi/7)
		}
		return spiral.Stroke(3.4)
	default:
		return slab(-9.5, -13, 19, 26, 9.5)
	}
}

func mouth(p part) pixels.Shape {
	switch p {
	case mouthSmirk:
		return pixels.Through(-12, 0).Bend(3, 7, 15, -5).Stroke(5)
	case mouthGrin:
		return pixels.Circle(0, -6, 14).Inside(slab(-20, -5, 40, 20, 0)).Grown(2)
	case mouthJaws:
		jaws := pixels.Through(-27, -8, 27, -8).Bend(24, 11, 0, 11).Bend(-24, 11, -27, -7).Filled().Grown(1.5)
		return jaws.Without(slab(7, -14, 10, 11, 3))
	case mouthCat:
		return pixels.Through(-12, -2).Bend(-6, 8, 0, -2).Bend(6, 8, 12, -2).Stroke(4)
	case mouthRound:
		return slab(-6.5, -5, 13, 12, 6).Edge(4)
	case mouthDots:
		return pixels.Circle(-11, 2, 3.8).With(pixels.Circle(0, 2, 3.2)).With(pixels.Circle(10, 2, 2.4))
	case mouthWavy:
		return pixels.Through(-15, 3).Bend(-10, -4, -5, 3).Bend(0, 9, 5, 3).Bend(10, -4, 15, 3).Stroke(4)
	case mouthFrown:
		return pixels.Through(-11, 6).Bend(0, -5, 11, 6).Stroke(5)
	case mouthFlat:
		return pixels.Through(-9, 2, 9, 2).Stroke(5)
	case mouthTeeth:
		return slab(-17, -5, 34, 14, 6).Without(pixels.Through(-20, 2, -7, 2, -7, -9, -7, 12, -7, 2, 7, 2, 7, -9, 7, 12,
			7, 2, 20, 2).Stroke(2))
	case mouthTongue:
		return pixels.Through(-14, -1, 14, -3).Stroke(4.5).With(pixels.Through(5, 3, 6, 7).Stroke(12).
			Without(pixels.Through(5, 2, 5.6, 7).Stroke(1.6)))
	default:
		return pixels.Through(-11, -1).Bend(0, 9, 11, -1).Stroke(5)
	}
}

// An expression is a face, with the sign that floats beside it.
type expression struct{ left, right, mouth, sign part }

func (r Robot) expression(mood Mood) expression {
	both := func(eyes, mouth, sign part) expression { return expression{eyes, eyes, mouth, sign} }
	return [...][Sooty + 1]expression{
		Pip: {
			both(eyeOpen, mouthSmile, noPart), both(eyeOpen, mouthRound, noPart), both(eyeOpen, mouthTongue, noPart),
			both(eyeAnxious, mouthRound, drop), both(eyeSqueezed, mouthWavy, noPart), both(eyeGlad, mouthGrin, star),
			both(eyeGlad, mouthSmile, heart), both(eyeSpiral, mouthSmile, smoke),
		},
		Jinx: {
			{eyeOpen, eyeRound, mouthSmirk, noPart}, {eyeRound, eyeHeavy, mouthTongue, noPart},
			{eyeOpen, eyeSqueezed, mouthSmirk, noPart}, {eyeAnxious, eyeRound, mouthTeeth, drop},
			{eyeSqueezed, eyeAnxious, mouthTeeth, noPart}, both(star, mouthGrin, star),
			{eyeHeavy, eyeSad, mouthWavy, noPart}, {eyeSpiral, eyeCross, mouthTongue, smoke},
		},
		Echo: {
			both(eyeOpen, mouthSmile, noPart), both(eyeRound, mouthDots, noPart), both(eyeOpen, mouthRound, quaver),
			both(eyeAnxious, mouthWavy, drop), both(eyeSqueezed, mouthTeeth, noPart), both(eyeGlad, mouthGrin, quaver),
			both(eyeSad, mouthFrown, noPart), both(eyeSpiral, mouthTongue, smoke),
		},
		Gobble: {
			both(eyeRound, mouthJaws, noPart), both(eyeRound, mouthTongue, noPart), both(star, mouthJaws, noPart),
			both(eyeAnxious, mouthTeeth, drop), both(eyeSqueezed, mouthJaws, noPart), both(eyeGlad, mouthJaws, star),
			both(eyeSad, mouthWavy, noPart), both(eyeCross, mouthJaws, smoke),
		},
		Mimi: {
			both(eyeOpen, mouthCat, noPart), both(eyeHeavy, mouthCat, noPart), {eyeOpen, eyeGlad, mouthCat, noPart},
			both(eyeAnxious, mouthCat, drop), both(eyeSqueezed, mouthRound, noPart), both(heart, mouthCat, heart),
			both(eyeShut, mouthFrown, noPart), both(eyeCross, mouthCat, smoke),
		},
		Tick: {
			both(eyeOpen, mouthSmile, noPart), both(eyeOpen, mouthDots, noPart), both(eyeHeavy, mouthSmile, noPart),
			both(eyeAnxious, mouthFlat, drop), both(eyeSqueezed, mouthFlat, noPart), both(eyeGlad, mouthGrin, quaver),
			both(eyeSad, mouthFlat, noPart), both(eyeSpiral, mouthWavy, smoke),
		},
		Doze: {
			both(eyeShut, mouthRound, snore), {eyeShut, eyeHeavy, mouthDots, noPart}, both(eyeHeavy, mouthRound, noPart),
			both(eyeRound, mouthWavy, drop), both(eyeAnxious, mouthTeeth, noPart), both(eyeHeavy, mouthGrin, star),
			both(eyeShut, mouthFrown, snore), both(eyeRound, mouthRound, smoke),
		},
		Overlord: {
			both(eyeStern, mouthSmirk, noPart), {eyeStern, eyeHeavy, mouthFlat, noPart}, both(eyeStern, mouthSmile, noPart),
			{eyeStern, eyeRound, mouthWavy, drop}, both(eyeSqueezed, mouthTeeth, noPart), both(eyeStern, mouthGrin, star),
			both(eyeAnxious, mouthFrown, noPart), both(eyeCross, mouthRound, smoke),
		},
	}[r][mood]
}
