<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** Keeps a post on its issue of a puzzle. */
final class Pins
{
    /**
     * Writes its number into each row to which a post is pinned, so that the row keeps it when
     * others come and go. The other rows stay free, and so close a gap that would break streaks.
     */
    public static function keep(Puzzle $puzzle, Puzzle $saved): void
    {
        $pinned = [];
        foreach (array_merge(...array_values(Series::gamesByPost())) as $game) {
            if ($game['puzzle'] && $game['puzzle'] === $saved->post->ID) {
                $pinned[$game['issue']] = true;
            }
        }
        $before = array_intersect_key(array_column($saved->issues(), 'word', 'issue'), $pinned);
        $unnumbered = [];
        foreach ($puzzle->issues() as $place => ['word' => $word, 'issue' => $number]) {
            if ($puzzle->list['rows'][$place]['issue'] === '') {
                $unnumbered[$word][$place] = $number;
            } else {
                unset($before[$number]);
            }
        }
        foreach ($before as $number => $word) {
            // Of several rows with that word, it is the nearest to where it was.
            $distances = array_map(fn (int $now) => abs($now - $number), $unnumbered[$word] ?? []);
            if ($distances) {
                $place = array_search(min($distances), $distances, true);
                $puzzle->list['rows'][$place]['issue'] = (string) $number;
                unset($unnumbered[$word][$place]);
            }
        }
    }

    /** A block's attributes once its post has a date. `pinnedFor` is the date that chose it. */
    public static function onDate(array $attributes, string $date): array
    {
        $puzzle = Puzzle::find((int) ($attributes['puzzle'] ?? 0));
        if (!$puzzle || empty($attributes['pinnedFor']) || $attributes['pinnedFor'] === $date) {
            return $attributes;
        }
        $pin = ['issue' => $puzzle->numberOn($date), 'pinnedFor' => $date];
        return array_merge($attributes, $pin);
    }

    /** An editor that was opened before its post was published may still hold an earlier pin. */
    public static function asPublished(array $attributes, array $games): array
    {
        $isPinned = fn (array $game): bool => isset($game['pinnedFor'], $game['issue'])
            && ($game['puzzle'] ?? 0) === ($attributes['puzzle'] ?? 0);
        $issues = array_column(array_filter($games, $isPinned), 'issue', 'pinnedFor');
        $date = min(array_keys($issues) ?: ['']);
        if (empty($attributes['pinnedFor']) || $attributes['pinnedFor'] >= $date) {
            return $attributes;
        }
        return array_merge($attributes, ['issue' => $issues[$date], 'pinnedFor' => $date]);
    }
}
