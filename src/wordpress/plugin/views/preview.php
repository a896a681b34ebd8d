<?php

/** The box in which the chosen row can be played. */

namespace FiveLetters;

defined('ABSPATH') || exit;

?>
<iframe id="five-letters-board" title="<?php esc_attr_e('Preview', 'five-letters'); ?>" hidden>
</iframe>
<p class="description">
    <?php esc_html_e('Choose a row to try it. Nothing played here is saved.', 'five-letters'); ?>
</p>
