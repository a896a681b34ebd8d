<?php

// The least that a classic theme has: a sidebar and a palette.
add_theme_support('editor-color-palette', [
    ['name' => 'Plum', 'slug' => 'plum', 'color' => '#636'],
]);
add_action('widgets_init', fn () => register_sidebar(['id' => 'side', 'name' => 'Side']));
