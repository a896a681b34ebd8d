<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** The veil of src/engine/veil.ts, which keeps a text from being read at a glance. */
final class Veil
{
    private const PREFIX = 'veiled:';

    /** A text that is veiled already stays as it is. */
    public static function over(string $text): string
    {
        if (strpos(ltrim($text), self::PREFIX) === 0) {
            return $text;
        }
        $code = rtrim(strtr(base64_encode($text), '+/', '-_'), '=');
        $sum = 1;
        foreach (unpack('C*', $code) as $byte) {
            $sum = ($sum * 131 + $byte) % 1679609;
        }
        return sprintf('%s%s.%04s', self::PREFIX, $code, base_convert((string) $sum, 10, 36));
    }

    /** Veils those of some attributes that are named. */
    public static function some(array $values, array $names): array
    {
        return array_map([self::class, 'over'], wp_array_slice_assoc($values, $names));
    }
}
