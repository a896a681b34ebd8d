<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** Dates, as `YYYY-MM-DD`, by the site's own clock. */
final class Calendar
{
    public static function today(): string
    {
        return wp_date('Y-m-d', time());
    }

    public static function isDate(string $text): bool
    {
        return preg_match('/^(\d{4})-(\d\d)-(\d\d)$/D', $text, $parts)
            && checkdate((int) $parts[2], (int) $parts[3], (int) $parts[1]);
    }

    public static function add(string $date, int $days): string
    {
        return gmdate('Y-m-d', strtotime("$date UTC") + $days * DAY_IN_SECONDS);
    }

    public static function daysBetween(string $first, string $second): int
    {
        return intdiv(strtotime("$second UTC") - strtotime("$first UTC"), DAY_IN_SECONDS);
    }

    /** The site's time zone by name. A site may be set to an offset, which old browsers refuse. */
    public static function zone(): string
    {
        $name = wp_timezone_string();
        if (!preg_match('/^[+-]/', $name)) {
            return $name;
        }
        $now = new \DateTimeImmutable('@' . time());
        $offset = wp_timezone()->getOffset($now);
        if ($offset % HOUR_IN_SECONDS === 0) {
            return $offset ? sprintf('Etc/GMT%+d', -$offset / HOUR_IN_SECONDS) : 'UTC';
        }
        $fits = fn (string $zone): bool => (new \DateTimeZone($zone))->getOffset($now) === $offset;
        return current(array_filter(timezone_identifiers_list(), $fits)) ?: 'UTC';
    }
}
