<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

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

    /** The language of the plugin's own screens, for a WordPress locale such as `fr_CA`. */
    public static function ofScreens(string $locale): string
    {
        $language = strtok($locale, '_');
        return in_array($language, Files::element('screenLanguages'), true) ? $language : 'en';
    }

    /** The site's language, or English if the game cannot be played in its letters. */
    public static function ofSite(): string
    {
        $language = strtok(get_locale(), '_');
        return in_array($language, Files::element('wordLanguages'), true) ? $language : 'en';
    }

    /** The choices for the language of the game's buttons and messages. */
    public static function ofReaders(): array
    {
        return ['' => __('The site’s language', 'five-letters')] + self::names('readers');
    }

    /** The names of the languages for `words` or for `readers`, by their tags. */
    public static function names(string $kind): array
    {
        return Files::json('build/languages.json')[self::ofScreens(determine_locale())][$kind];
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
        $language = self::ofScreens(determine_locale());
        return $language === 'en' ? [] : Files::json("languages/$language.json");
    }
}
