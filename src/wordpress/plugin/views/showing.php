<?php

/** The box that says how to put a puzzle in a post. Expects `$puzzle`. */

namespace FiveLetters;

defined('ABSPATH') || exit;

$current = $puzzle->numberOn(Calendar::today());
$pin = $current ? " issue=\"$current\"" : '';
$shortcode = sprintf('[%s puzzle="%d"%s]', Shortcode::NAME, $puzzle->post->ID, $pin);
$isCounted = Settings::service() && $puzzle->settings['count'];
$series = ['list' => $puzzle->settings['list-id'], 'name' => $puzzle->title()];
$results = Settings::resultsUrl($series);

?>
<p>
    <?php esc_html_e('Add the Five Letters block and choose this puzzle.', 'five-letters'); ?>
    <?php esc_html_e('Or paste this shortcode:', 'five-letters'); ?>
</p>
<p><code><?php echo esc_html($shortcode); ?></code></p>
<?php if ($isCounted) : ?>
    <p>
        <a href="<?php echo esc_url($results); ?>" target="_blank">
            <?php esc_html_e('See how many played', 'five-letters'); ?>
        </a>
    </p>
<?php endif; ?>
