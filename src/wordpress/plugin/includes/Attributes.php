<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** Decides which of a writer's attributes reach the element, and escapes them. */
final class Attributes
{
    private const OFF = ['false', '0', 'no', 'off'];

    /** The values of a shortcode or a block as text. WordPress stores `&` in both as `&amp;`. */
    public static function asText(array $given): array
    {
        $values = [];
        foreach (array_filter($given, 'is_scalar') as $name => $value) {
            $text = self::decode((string) $value);
            if (is_int($name)) {
                // A shortcode gives a name that has no value, such as `count`, as a numbered item.
                $values[strtolower($text)] = 'true';
            } elseif ($text !== '') {
                $values[$name] = $text;
            }
        }
        return $values;
    }

    public static function decode(string $stored): string
    {
        return html_entity_decode($stored, ENT_QUOTES | ENT_HTML5, 'UTF-8');
    }

    /** A text as a block stores it, which the filters of an Author's HTML leave alone. */
    public static function encode(string $text): string
    {
        return htmlspecialchars($text, ENT_NOQUOTES, 'UTF-8');
    }

    /** The element's own attributes among some values. Their meaning is the element's to check. */
    public static function allowed(array $values): array
    {
        $attributes = wp_array_slice_assoc($values, Files::element('attributes'));
        foreach (Files::element('flags') as $flag) {
            if (in_array(strtolower($attributes[$flag] ?? ''), self::OFF, true)) {
                unset($attributes[$flag]);
            }
        }
        return $attributes;
    }

    /** CSS declarations for the values that are named like `fl-paper` and are hexadecimal. */
    public static function colours(array $values): string
    {
        $style = '';
        foreach (Files::element('colours') as $name) {
            $digits = ltrim($values["fl-$name"] ?? '', '#');
            if (preg_match('/^([0-9a-f]{3}){1,2}$/iD', $digits)) {
                $style .= ";--fl-$name:#$digits";
            }
        }
        return $style;
    }

    /** A link's whole http or https address, as `linkOf` in src/lists/check.ts gives it. */
    public static function link(string $text): ?string
    {
        $isBareHost = preg_match('~^([\p{L}\d-]+\.)+\p{L}{2,}(:\d+)?([/?#]|$)~u', $text);
        $address = $isBareHost ? "https://$text" : $text;
        $host = '([^\s/?#@]+@)?([\p{L}\w.-]+|\[[\da-f:]+])(:\d{1,5})?';
        return preg_match("~^https?://$host([/?#]\S*)?$~iuD", $address) ? $address : null;
    }

    /** Whether a browser would fetch an address from this site, and from no other host. */
    public static function isOnThisSite(string $address): bool
    {
        $host = preg_quote((string) wp_parse_url(home_url(), PHP_URL_HOST), '~');
        $port = wp_parse_url(home_url(), PHP_URL_PORT);
        $origin = "https?://$host" . ($port ? ":$port" : '');
        // Browsers drop tabs and line breaks from an address, and read a backslash as a slash.
        return preg_match("~^($origin)?/(?!/)[^\\x00-\\x1f\\\\]*$~iD", $address) === 1;
    }

    public static function html(array $attributes): string
    {
        $html = '';
        foreach ($attributes as $name => $value) {
            $html .= sprintf(' %s="%s"', $name, self::escape((string) $value));
        }
        return $html;
    }

    /** Escapes text for HTML. That includes brackets, which WordPress would run as shortcodes. */
    public static function escape(string $text): string
    {
        $escaped = esc_attr(str_replace('&', '&amp;', $text));
        return strtr($escaped, ['[' => '&#91;', ']' => '&#93;']);
    }
}
