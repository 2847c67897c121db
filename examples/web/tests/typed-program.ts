// For package.test.js, which compiles it against the installed tarball.
import { type BadMove, Dictionary, type Game, type Verdict } from "word-ladder";
import { english } from "word-ladder/english";

const words: Dictionary = await english();
const game: Game | undefined = words.game("cold", "warm");
const bad: BadMove | undefined = game?.play("zzzz");
const verdict: Verdict = words.check(["cold", "cord"]);
const image = new Blob([words.with({ letters: 3 }).toImage()]);
console.log(game?.hint(), verdict.valid, game?.toGo(), bad?.fault, image.size > 0);
words[Symbol.dispose]();
