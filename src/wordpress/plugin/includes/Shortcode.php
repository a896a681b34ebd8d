<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** The shortcode, which may have come through a word processor. */
final class Shortcode
{
    public const NAME = 'five-letters';

    /** A value between curly quotation marks, which ends where the next attribute begins. */
    private const CURLY_VALUE = '/=\s*(?:"[^"]*"|\'[^\']*\')(?=\s|$)(*SKIP)(*FAIL)'
        . '|=\s*(?|["“”„″«]\s*(.*?)\s*["“”″»]|[‘’′](.*?)[‘’′])(?=(\s+[\w-]+)*\s*(=|$))/su';

    public static function register(): void
    {
        add_shortcode(self::NAME, '__return_empty_string');
        add_filter('pre_do_shortcode_tag', [self::class, 'render'], 10, 4);
    }

    /**
     * Reads the shortcode's own text, since WordPress splits a value that is between curly marks.
     *
     * @param string|false $output
     * @param array|string $parsed
     * @return string|false
     */
    public static function render($output, string $tag, $parsed, array $match)
    {
        $isOurs = $tag === self::NAME && $output === false;
        return $isOurs ? Game::render(self::parse($match[3])) : $output;
    }

    public static function allIn(string $content): array
    {
        preg_match_all(self::pattern(), $content, $matches);
        return array_map([self::class, 'parse'], $matches[3]);
    }

    public static function veilAnswers(string $content): string
    {
        $veiled = preg_replace_callback(self::pattern(), [self::class, 'veiled'], $content);
        return $veiled ?? $content;
    }

    /** One shortcode, unless it is inside a block's attributes or is escaped by more brackets. */
    private static function pattern(): string
    {
        $shortcode = get_shortcode_regex([self::NAME]);
        return '/(?:<!--(?s:.*?)-->|\[\[[^\]]*\]\])(*SKIP)(*FAIL)|' . $shortcode . '/';
    }

    private static function parse(string $text): array
    {
        $entities = ['&#8220;' => '“', '&#8221;' => '”', '&#8243;' => '″', '&nbsp;' => ' '];
        $text = strtr($text, $entities);
        $straighten = fn (array $match): string => '=' . self::quoted($match[1]);
        $straight = preg_replace_callback(self::CURLY_VALUE, $straighten, $text);
        return shortcode_parse_atts($straight ?? $text) ?: [];
    }

    private static function quoted(string $value): string
    {
        return '"' . str_replace('"', '&quot;', $value) . '"';
    }

    private static function veiled(array $match): string
    {
        $given = self::parse($match[3]);
        $veiled = array_replace($given, Veil::some(Attributes::asText($given), Posts::ANSWERS));
        if ($veiled === $given) {
            return $match[0];
        }
        $text = '';
        foreach ($veiled as $name => $value) {
            $text .= is_int($name) ? " $value" : " $name=" . self::quoted($value);
        }
        return str_replace($match[3], $text, $match[0]);
    }
}
