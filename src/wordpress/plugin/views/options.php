<?php

/** The box with the settings of a whole puzzle. Expects `$puzzle`. */

namespace FiveLetters;

defined('ABSPATH') || exit;

$settings = $puzzle->settings;
$settings['lang'] = $settings['lang'] ?: Language::ofGames(get_locale());
$choices = [
    'lang' => [__('Language', 'five-letters'), Files::element('languages')],
    'clues' => [__('Show the clue', 'five-letters'), [
        'shown' => __('From the start', 'five-letters'),
        'asked' => __('When the reader asks', 'five-letters'),
        'after' => __('After the game', 'five-letters'),
    ]],
];
$fields = [
    'won-text' => [__('Message for winners', 'five-letters'), 'text'],
    'won-link' => [__('Link for winners', 'five-letters'), 'url'],
    'home-url' => [__('Link from the title', 'five-letters'), 'url'],
];

?>
<table class="form-table" role="presentation">
    <?php foreach ($choices as $name => [$label, $options]) : ?>
        <tr>
            <th scope="row">
                <label for="five-letters-<?php echo esc_attr($name); ?>">
                    <?php echo esc_html($label); ?>
                </label>
            </th>
            <td>
                <select id="five-letters-<?php echo esc_attr($name); ?>"
                    name="five_letters[<?php echo esc_attr($name); ?>]">
                    <?php foreach ($options as $value => $text) : ?>
                        <option value="<?php echo esc_attr($value); ?>"
                            <?php selected($settings[$name], $value); ?>
                        ><?php echo esc_html($text); ?></option>
                    <?php endforeach; ?>
                </select>
            </td>
        </tr>
    <?php endforeach; ?>
    <?php foreach ($fields as $name => [$label, $type]) : ?>
        <tr>
            <th scope="row">
                <label for="five-letters-<?php echo esc_attr($name); ?>">
                    <?php echo esc_html($label); ?>
                </label>
            </th>
            <td>
                <input id="five-letters-<?php echo esc_attr($name); ?>" class="large-text"
                    type="<?php echo esc_attr($type); ?>"
                    name="five_letters[<?php echo esc_attr($name); ?>]"
                    value="<?php echo esc_textarea($settings[$name]); ?>">
            </td>
        </tr>
    <?php endforeach; ?>
    <tr <?php echo Settings::service() ? '' : 'hidden'; ?>>
        <th scope="row"><?php esc_html_e('Results', 'five-letters'); ?></th>
        <td>
            <label>
                <input type="checkbox" name="five_letters[count]" value="true"
                    <?php checked($settings['count'], 'true'); ?>>
                <?php esc_html_e('Count how many people play, and how they do', 'five-letters'); ?>
            </label>
        </td>
    </tr>
</table>
<p class="description">
    <?php esc_html_e('A row’s own message and link take the place of these.', 'five-letters'); ?>
</p>
