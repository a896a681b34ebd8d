<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** The files that the build puts in the plugin. */
final class Files
{
    public static function url(string $path): string
    {
        return plugins_url($path, PLUGIN_FILE);
    }

    public static function path(string $path): string
    {
        return plugin_dir_path(PLUGIN_FILE) . $path;
    }

    public static function json(string $path): array
    {
        static $read = [];
        $read[$path] ??= wp_json_file_decode(self::path($path), ['associative' => true]);
        return $read[$path];
    }

    /**
     * One fact about the element, which the build takes from the element's own source.
     *
     * @return mixed
     */
    public static function element(string $fact)
    {
        return self::json('build/element.json')[$fact];
    }

    /** Registers a script of the dashboard as `five-letters-NAME`. */
    public static function registerScript(string $name): string
    {
        $handle = "five-letters-$name";
        $asset = require self::path("build/$name.asset.php");
        $url = self::url("build/$name.js");
        wp_register_script($handle, $url, $asset['dependencies'], $asset['version'], true);
        return $handle;
    }

    /** Hands a registered script its sentences, and the `Site` of common/site.ts. */
    public static function describeSite(string $handle): void
    {
        $site = [
            'assets' => self::url('game/'),
            'release' => self::element('release'),
            'siteTitle' => Attributes::decode(get_option('blogname')),
            'gameLanguage' => Language::ofSite(),
            'screenLanguage' => Language::ofScreens(determine_locale()),
            'hasService' => Settings::service() !== '',
            'fields' => PuzzleScreen::fields(),
            'newPuzzleUrl' => admin_url('post-new.php?post_type=' . PuzzleType::NAME),
        ];
        wp_add_inline_script($handle, 'var fiveLetters = ' . wp_json_encode($site) . ';', 'before');
        Language::translateScript($handle);
    }
}
