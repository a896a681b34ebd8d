<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** Reads a writer's word as the element does, from tables that the build takes from the element. */
final class Letters
{
    /** The letters that are played, or null if the word cannot be played in that language. */
    public static function of(string $word, string $language): ?string
    {
        $facts = Files::json('build/letters.json');
        $alphabet = $facts['alphabets'][$language] ?? $facts['alphabets']['en'];
        $pattern = "/^[{$alphabet['letters']}]*$/uD";
        $answer = '';
        foreach (preg_split('//u', $word, -1, PREG_SPLIT_NO_EMPTY) as $character) {
            $character = $character === 'I' ? $alphabet['smallI'] : $character;
            $spellings = preg_grep($pattern, $facts['spellings'][$character] ?? []);
            if (!$spellings) {
                return null;
            }
            $answer .= reset($spellings);
        }
        $length = mb_strlen($answer, 'UTF-8');
        return $length >= $facts['shortest'] && $length <= $facts['longest'] ? $answer : null;
    }
}
