<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** The one setting: the address of a community service, which only an administrator can set. */
final class Settings
{
    private const OPTION = 'five_letters_service';
    private const PAGE = 'five-letters';

    public static function register(): void
    {
        add_action('admin_init', [self::class, 'registerOption']);
        add_action('admin_menu', [self::class, 'addPage']);
    }

    /** Empty unless an administrator has set one. */
    public static function service(): string
    {
        return (string) get_option(self::OPTION, '');
    }

    /** @param array $query Gives a `list` and its `name`, or a `game`. */
    public static function resultsUrl(array $query): string
    {
        $query += ['tally' => self::service(), 'lang' => Language::ofScreens(determine_locale())];
        return Files::url('game/results.html') . '?' . http_build_query($query, '', '&');
    }

    public static function registerOption(): void
    {
        register_setting(self::PAGE, self::OPTION, ['sanitize_callback' => [self::class, 'check']]);
    }

    public static function addPage(): void
    {
        $draw = [self::class, 'draw'];
        add_options_page('Five Letters', 'Five Letters', 'manage_options', self::PAGE, $draw);
    }

    /** @param mixed $given */
    public static function check($given): string
    {
        $address = is_string($given) ? trim($given) : '';
        if ($address === '' || preg_match('~^https?://[^\s/?#@]+(/[^\s?#]*)?$~iD', $address)) {
            return esc_url_raw($address);
        }
        $message = __('Not saved: the address must look like https://example.com.', 'five-letters');
        add_settings_error(self::OPTION, 'address', $message);
        return self::service();
    }

    public static function draw(): void
    {
        $option = self::OPTION;
        $page = self::PAGE;
        require Files::path('views/settings.php');
    }
}
