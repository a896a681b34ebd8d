<?php

/**
 * Plugin Name:       Five Letters
 * Description:       Daily word games for your posts, and puzzles with your own words.
 * Version:           __VERSION__
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * Author:            Five Letters contributors
 * License:           MIT
 * License URI:       https://opensource.org/license/mit
 * Text Domain:       five-letters
 * Update URI:        false
 */

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

const PLUGIN_FILE = __FILE__;

spl_autoload_register(function (string $class): void {
    if (strpos($class, __NAMESPACE__ . '\\') === 0) {
        require __DIR__ . '/includes/' . substr($class, strlen(__NAMESPACE__) + 1) . '.php';
    }
});

Language::register();
PuzzleType::register();
PuzzleScreen::register();
PuzzleSaving::register();
Posts::register();
Series::register();
Routes::register();
Game::register();
Block::register();
Shortcode::register();
Excerpts::register();
Settings::register();
