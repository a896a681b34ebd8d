<?php

// Cuts the test site off from every other host, and lets tests set its clock and language.

// PHP prefers a function of the caller's own namespace, so this is the plugin's clock.
namespace FiveLetters;

function time(): int
{
    return (int) get_option('rig_time') ?: \time();
}

add_filter('pre_http_request', function ($answer, array $options, string $url) {
    file_put_contents(WP_CONTENT_DIR . '/requests.log', "$url\n", FILE_APPEND);
    return new \WP_Error('blocked', 'The test site makes no requests.');
}, 10, 3);
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('should_load_remote_block_patterns', '__return_false');
add_filter('locale', fn (string $locale): string => get_option('rig_locale') ?: $locale);
remove_action('wp_head', 'print_emoji_detection_script', 7);
remove_action('enqueue_block_editor_assets', 'wp_enqueue_editor_block_directory_assets');

add_action('admin_init', function (): void {
    remove_action('admin_print_scripts', 'print_emoji_detection_script');
    foreach (['_maybe_update_core', '_maybe_update_plugins', '_maybe_update_themes'] as $check) {
        remove_action('admin_init', $check);
    }
}, 0);
remove_action('load-plugins.php', 'wp_update_plugins');
remove_action('load-update.php', 'wp_update_plugins');

// The editors' welcome guides would cover the page.
add_filter('get_user_metadata', function ($value, int $user, string $key) {
    if ($key !== 'wp_persisted_preferences') {
        return $value;
    }
    $quiet = ['welcomeGuide' => false];
    return [[
        'core' => ['enableChoosePatternModal' => false],
        'core/edit-post' => $quiet,
        'core/edit-widgets' => $quiet,
        'core/edit-site' => $quiet,
        '_modified' => '2100-01-01T00:00:00.000Z',
    ]];
}, 10, 3);
