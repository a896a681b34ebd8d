<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** The screen on which a puzzle is edited. Its form sends the puzzle as the post's content. */
final class PuzzleScreen
{
    public static function register(): void
    {
        add_action('add_meta_boxes_' . PuzzleType::NAME, [self::class, 'addBoxes']);
        add_action('edit_form_top', [self::class, 'drawForm']);
        add_action('admin_enqueue_scripts', [self::class, 'enqueue']);
        add_filter('title_edit_pre', [self::class, 'plainTitle'], 10, 2);
        add_filter('_wp_post_revision_field_post_content', [self::class, 'revisionText'], 10, 3);
    }

    /** The fields for a whole puzzle's settings, each with its `options` or its `type`. */
    public static function fields(): array
    {
        return [
            'word-lang' => [
                'label' => __('Language of the words', 'five-letters'),
                'options' => Language::names('words'),
            ],
            'lang' => [
                'label' => __('Language of the game', 'five-letters'),
                'options' => Language::ofReaders(),
            ],
            'clues' => ['label' => __('Show the clue', 'five-letters'), 'options' => [
                'shown' => __('From the start', 'five-letters'),
                'asked' => __('When the reader asks', 'five-letters'),
                'after' => __('After the game', 'five-letters'),
            ]],
            'won-text' => ['label' => __('Message for winners', 'five-letters'), 'type' => 'text'],
            'won-link' => ['label' => __('Link for winners', 'five-letters'), 'type' => 'url'],
            'home-url' => ['label' => __('Link from the title', 'five-letters'), 'type' => 'url'],
        ];
    }

    /** The field that lets a puzzle take over a series of posts, until readers have had it. */
    public static function seriesField(Puzzle $puzzle): array
    {
        $isFree = fn (array $series): bool => empty($series['hasPuzzle']);
        $titles = array_column(array_filter(Series::all(), $isFree), 'title', 'id');
        if (!$titles || PuzzleSaving::published($puzzle->post)) {
            return [];
        }
        $id = $puzzle->settings['list-id'];
        $options = $titles + [$id => __('A series of its own', 'five-letters')];
        return ['list-id' => ['label' => __('Series', 'five-letters'), 'options' => $options]];
    }

    public static function drawForm(\WP_Post $post): void
    {
        $puzzle = Puzzle::find($post->ID);
        if (!$puzzle) {
            return;
        }
        Pins::keep($puzzle, clone $puzzle);
        // A new puzzle shows its clues. A saved one that does not say has the element's default.
        $puzzle->settings['clues'] = $puzzle->settings['clues']
            ?: ($puzzle->list['rows'] ? 'after' : 'shown');
        require Files::path('views/form.php');
    }

    public static function addBoxes(\WP_Post $post): void
    {
        $puzzle = Puzzle::find($post->ID);
        $boxes = [
            'words' => [__('Words', 'five-letters'), 'normal'],
            'preview' => [__('Preview', 'five-letters'), 'normal'],
            'options' => [__('Clues and rewards', 'five-letters'), 'normal'],
            'showing' => [__('Show it in a post', 'five-letters'), 'side'],
        ];
        foreach ($boxes as $name => [$title, $place]) {
            $draw = function () use ($name, $puzzle): void {
                require Files::path("views/$name.php");
            };
            $priority = $place === 'normal' ? 'high' : 'default';
            add_meta_box("five-letters-$name", $title, $draw, null, $place, $priority);
        }
        remove_meta_box('slugdiv', PuzzleType::NAME, 'normal');
    }

    public static function enqueue(): void
    {
        if (get_current_screen()->id !== PuzzleType::NAME) {
            return;
        }
        $handle = Files::registerScript('dashboard');
        Files::describeSite($handle);
        wp_enqueue_script($handle);
        $version = wp_scripts()->query($handle)->ver;
        wp_enqueue_style($handle, Files::url('build/dashboard.css'), [], $version);
    }

    public static function plainTitle(string $title, int $id): string
    {
        return get_post_type($id) === PuzzleType::NAME ? Attributes::decode($title) : $title;
    }

    /**
     * Shows a revision as one line for each setting and row, in place of its JSON.
     *
     * @param \WP_Post|false $revision
     */
    public static function revisionText(?string $content, string $field, $revision): ?string
    {
        if (!$revision || get_post_type($revision->post_parent ?: $revision) !== PuzzleType::NAME) {
            return $content;
        }
        $puzzle = new Puzzle($revision);
        $lines = [[
            'daily' => __('A word every day', 'five-letters'),
            'weekly' => __('A word every week', 'five-letters'),
            'dates' => __('Words on dates', 'five-letters'),
            'sequence' => __('Words at each reader’s own pace', 'five-letters'),
        ][$puzzle->list['schedule']]];
        foreach (self::fields() as $name => $field) {
            $value = $puzzle->settings[$name];
            if ($value !== '') {
                $lines[] = $field['label'] . ' · ' . ($field['options'][$value] ?? $value);
            }
        }
        if ($puzzle->settings['count']) {
            $lines[] = __('Count how many people play, and how they do', 'five-letters');
        }
        foreach ($puzzle->issues() as $issue) {
            $start = ['issue' => Game::issueName($issue['issue']), 'date' => $issue['date']];
            $lines[] = implode(' · ', array_filter($start + $issue, 'strlen'));
        }
        return implode("\n", $lines);
    }
}
