<?php

declare(strict_types=1);

namespace FiveLetters;

/**
 * Follows the site's language. The plugin carries its own French, which serves every French locale.
 * A translation file that WordPress has for the plugin is preferred to it.
 */
final class Language
{
    public static function register(): void
    {
        add_filter('gettext_five-letters', [self::class, 'translate'], 10, 2);
        add_filter('gettext_with_context_five-letters', [self::class, 'translate'], 10, 2);
    }

    /** The games' language for a WordPress locale such as `fr_CA`. */
    public static function ofGames(string $locale): string
    {
        $language = explode('_', $locale)[0];
        return isset(Files::element('languages')[$language]) ? $language : 'en';
    }

    public static function translate(string $translation, string $english): string
    {
        if ($translation !== $english) {
            return $translation;
        }
        return self::sentences()[$english] ?? $english;
    }

    public static function translateScript(string $handle): void
    {
        wp_set_script_translations($handle, 'five-letters');
        $sentences = array_map(fn (string $text): array => [$text], self::sentences());
        if ($sentences && !load_script_textdomain($handle, 'five-letters')) {
            $json = wp_json_encode($sentences);
            $code = "wp.i18n.setLocaleData($json, 'five-letters');";
            wp_add_inline_script($handle, $code, 'before');
        }
    }

    /** Translations by their English text. */
    private static function sentences(): array
    {
        $language = self::ofGames(determine_locale());
        return $language === 'en' ? [] : Files::json("languages/$language.json");
    }
}
