<?php

/** The settings page. Expects `$option` and `$page`. */

namespace FiveLetters;

defined('ABSPATH') || exit;

$language = Language::ofScreens(get_locale());

?>
<div class="wrap">
    <h1>Five Letters</h1>
    <p><?php esc_html_e('The games need no settings.', 'five-letters'); ?></p>
    <p>
        <?php esc_html_e('A community service counts how many people play.', 'five-letters'); ?>
        <?php esc_html_e('If you run one, readers’ results are sent to it.', 'five-letters'); ?>
        <?php esc_html_e('It must list this site among its origins.', 'five-letters'); ?>
    </p>
    <form action="options.php" method="post">
        <?php settings_fields($page); ?>
        <table class="form-table" role="presentation">
            <tr>
                <th scope="row">
                    <label for="five-letters-service">
                        <?php esc_html_e('Community service', 'five-letters'); ?>
                    </label>
                </th>
                <td>
                    <input id="five-letters-service" class="regular-text" type="url"
                        name="<?php echo esc_attr($option); ?>"
                        value="<?php echo esc_attr(Settings::service()); ?>">
                </td>
            </tr>
        </table>
        <?php submit_button(); ?>
    </form>
    <?php if (Settings::service()) : ?>
        <h2><?php esc_html_e('Results', 'five-letters'); ?></h2>
        <ul>
            <?php foreach (Files::element('titles') as $game => $title) : ?>
                <?php $query = ['game' => $game, 'puzzle-lang' => $language]; ?>
                <li>
                    <a href="<?php echo esc_url(Settings::resultsUrl($query)); ?>" target="_blank">
                        <?php echo esc_html($title); ?>
                    </a>
                </li>
            <?php endforeach; ?>
        </ul>
        <p><?php esc_html_e('Your own puzzles link to their results.', 'five-letters'); ?></p>
    <?php endif; ?>
</div>
