<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** What keeps a puzzle from being published, and what a change would do to its readers. */
final class PuzzleFaults
{
    /** The most issues that one sentence names. */
    private const MOST_NAMED = 5;

    /** @return string[] Sentences for the writer. */
    public static function of(Puzzle $puzzle): array
    {
        ['rows' => $rows, 'schedule' => $schedule, 'from' => $from] = $puzzle->list;
        $faults = self::ofRows($puzzle);
        if (!$rows) {
            $faults[] = __('Add a word before you publish.', 'five-letters');
        }
        if (in_array($schedule, ['daily', 'weekly'], true) && !Calendar::isDate($from)) {
            $faults[] = __('Give the first day.', 'five-letters');
        }
        $isTooLarge = strlen($puzzle->wholeCsv()) > Files::element('mostBytes');
        if ($isTooLarge || count($rows) > Files::element('mostRows')) {
            $faults[] = __('This list is too long. Remove some rows.', 'five-letters');
        }
        foreach (['won-link', 'home-url'] as $name) {
            if (!self::isLink($puzzle->settings[$name])) {
                /* translators: %s is the name of a field. */
                $text = __('“%s” must look like https://example.com.', 'five-letters');
                $faults[] = sprintf($text, PuzzleScreen::fields()[$name]['label']);
            }
        }
        return $faults;
    }

    /** A question, if readers would no longer get the words that they have had. */
    public static function ofChange(Puzzle $before, Puzzle $after): ?string
    {
        $words = self::playedWords($after);
        $changed = [];
        foreach (self::playedWords($before) as $place => $played) {
            if ($played['word'] !== ($words[$place]['word'] ?? null)) {
                $changed[] = $played['issue'];
            }
        }
        /* translators: %s is a list such as "No. 2, No. 3". */
        $text = __('This changes what readers may already have played: %s.', 'five-letters');
        return $changed ? sprintf($text, self::names($changed)) : null;
    }

    private static function ofRows(Puzzle $puzzle): array
    {
        $issues = $puzzle->issues();
        $numbers = array_count_values(array_column($issues, 'issue'));
        $dates = array_count_values(array_column($issues, 'date'));
        $schedule = $puzzle->list['schedule'];
        $found = [];
        foreach ($issues as $index => ['issue' => $number, 'date' => $date, 'word' => $word]) {
            $row = $puzzle->list['rows'][$index];
            $isNumber = $row['issue'] === '' || Puzzle::number($row['issue']);
            $isFaulty = [
                'word' => $word !== Files::element('withheld')
                    && Letters::of($word, $puzzle->settings['word-lang']) === null,
                'issue' => $schedule !== 'daily' && ($numbers[$number] > 1 || !$isNumber),
                'date' => $schedule === 'dates' && ($date === '' || $dates[$date] > 1),
                'link' => !self::isLink($row['link']),
            ];
            foreach (array_keys(array_filter($isFaulty)) as $column) {
                $found[$column][] = $number;
            }
        }
        $texts = [
            /* translators: %s is a list such as "No. 2, No. 3". */
            'word' => __('Correct the word of %s.', 'five-letters'),
            /* translators: %s is a list such as "No. 2, No. 3". */
            'issue' => __('Give each row a number of its own: see %s.', 'five-letters'),
            /* translators: %s is a list such as "No. 2, No. 3". */
            'date' => __('Correct the date of %s.', 'five-letters'),
            /* translators: %s is a list such as "No. 2, No. 3". */
            'link' => __('Correct the link of %s.', 'five-letters'),
        ];
        $sentence = fn (string $column): string =>
            sprintf($texts[$column], self::names($found[$column]));
        return array_map($sentence, array_keys($found));
    }

    /** The playable words that have opened, by what readers' saves are kept under. */
    private static function playedWords(Puzzle $puzzle): array
    {
        $lettersOf = fn (array $issue): array =>
            ['word' => Letters::of($issue['word'], $puzzle->settings['word-lang'])] + $issue;
        $issues = array_map($lettersOf, $puzzle->openIssues());
        $schedule = $puzzle->list['schedule'];
        $played = [];
        if ($schedule === 'daily' && $issues) {
            $days = Calendar::daysBetween($puzzle->list['from'], Calendar::today());
            for ($day = 0; $day <= $days; $day++) {
                $date = Calendar::add($puzzle->list['from'], $day);
                $played[$date] = $issues[$day % count($issues)];
            }
        } else {
            foreach ($issues as $issue) {
                $played[($schedule === 'sequence' ? 'step ' : '') . $issue['issue']] = $issue;
            }
        }
        return array_filter($played, fn (array $issue): bool => $issue['word'] !== null);
    }

    private static function isLink(string $text): bool
    {
        return $text === '' || Attributes::link($text) !== null;
    }

    private static function names(array $numbers): string
    {
        $numbers = array_unique($numbers);
        $names = array_map([Game::class, 'issueName'], array_slice($numbers, 0, self::MOST_NAMED));
        return implode(', ', count($numbers) > self::MOST_NAMED ? [...$names, '…'] : $names);
    }
}
