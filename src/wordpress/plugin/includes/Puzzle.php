<?php

declare(strict_types=1);

namespace FiveLetters;

/**
 * A writer's puzzle: a post whose content is JSON, so that WordPress keeps its revisions.
 *
 * The dashboard works out the date on which each row `opens`, and stores it with the row.
 * All that the server decides is whether that date has begun.
 */
final class Puzzle
{
    /** The element's attributes that the writer sets for the whole puzzle. */
    private const SETTINGS = [
        'list-id',
        'lang',
        'clues',
        'won-text',
        'won-link',
        'home-url',
        'count',
    ];

    /** The first clocks on Earth run this far ahead of UTC. */
    private const HOURS_AHEAD = 14;

    public \WP_Post $post;
    /** The `StoredList` of dashboard/stored-list.ts. */
    public array $list;
    public array $settings;

    public function __construct(\WP_Post $post)
    {
        $data = self::tidy(json_decode($post->post_content, true));
        $this->post = $post;
        $this->list = $data['list'];
        $this->settings = $data['settings'];
    }

    public static function find(int $id): ?self
    {
        $post = $id > 0 ? get_post($id) : null;
        return $post && $post->post_type === PuzzleType::NAME ? new self($post) : null;
    }

    /**
     * The post content for a list and its settings. It holds only ASCII and no `<` or `&`, so the
     * filters that clean an Author's HTML leave it as it is.
     */
    public static function encode(array $data): string
    {
        return wp_json_encode(self::tidy($data), JSON_HEX_TAG | JSON_HEX_AMP);
    }

    public function isPublic(): bool
    {
        return $this->post->post_status === 'publish' && $this->post->post_password === '';
    }

    public function title(): string
    {
        return html_entity_decode($this->post->post_title, ENT_QUOTES | ENT_HTML5, 'UTF-8');
    }

    /** The element's attributes, apart from the words. None of them depends on today's date. */
    public function attributes(): array
    {
        $attributes = $this->settings + [
            'name' => $this->title(),
            'schedule' => $this->hasDates() ? 'dates' : $this->list['schedule'],
            'from' => $this->list['schedule'] === 'daily' ? $this->list['from'] : '',
            'first-issue' => (string) $this->list['firstIssue'],
        ];
        return array_filter($attributes, 'strlen');
    }

    /** Each row's number and opening date, with the `day` attribute that pins a post to it. */
    public function issues(): array
    {
        $issues = [];
        foreach ($this->list['rows'] as $index => $row) {
            $number = $this->list['firstIssue'] + $index;
            $day = $this->dayOfIssue($number);
            $issues[] = ['number' => $number, 'opens' => $row['opens'], 'day' => $day];
        }
        return $issues;
    }

    /** A daily list has no numbered issues, so a post is pinned to its row by date. */
    public function dayOfIssue(int $number): string
    {
        if ($this->list['schedule'] !== 'daily') {
            return (string) $number;
        }
        return $this->list['rows'][$number - $this->list['firstIssue']]['opens'] ?? '';
    }

    /** The list as readers may have it. A row that has not opened keeps its place and date. */
    public function publicCsv(): string
    {
        $newest = gmdate('Y-m-d', time() + self::HOURS_AHEAD * HOUR_IN_SECONDS);
        $rows = [];
        foreach ($this->list['rows'] as $row) {
            $hasOpened = $row['opens'] !== '' && $row['opens'] <= $newest;
            $isPublic = $hasOpened || $this->list['schedule'] === 'sequence';
            $rows[] = $isPublic ? $row : ['opens' => $row['opens']];
        }
        return $this->csv($rows);
    }

    public function wholeCsv(): string
    {
        return $this->csv($this->list['rows']);
    }

    /**
     * A weekly list is sent with its dates too. Its first day then stands in no page, so a cached
     * page stays right when the writer moves that day.
     */
    private function hasDates(): bool
    {
        return in_array($this->list['schedule'], ['weekly', 'dates'], true);
    }

    private function csv(array $rows): string
    {
        $columns = array_diff(Files::element('columns'), $this->hasDates() ? [] : ['date']);
        $lines = [implode(',', $columns)];
        foreach ($rows as $row) {
            $row['date'] = $row['opens'];
            $row['word'] = ($row['word'] ?? '') ?: Files::element('withheld');
            $cells = array_map(fn (string $name): string => $row[$name] ?? '', $columns);
            $lines[] = implode(',', array_map([self::class, 'cell'], $cells));
        }
        return implode("\n", $lines) . "\n";
    }

    /** The leading `'` keeps a spreadsheet from running a cell as a formula. */
    private static function cell(string $text): string
    {
        $guarded = preg_replace("/^(?='*[=+@-])/", "'", $text);
        return $text === '' ? '' : '"' . str_replace('"', '""', $guarded) . '"';
    }

    /**
     * Gives any value the shape of a puzzle, since an import or another plugin can write the post.
     *
     * @param mixed $data
     */
    private static function tidy($data): array
    {
        $given = $data['list'] ?? [];
        $list = self::texts($given, ['schedule', 'from']);
        $list['firstIssue'] = max(1, (int) ($given['firstIssue'] ?? 1));
        $list['rows'] = [];
        foreach ((array) ($given['rows'] ?? []) as $cells) {
            $row = self::texts($cells, [...Files::element('columns'), 'opens']);
            if (!preg_match('/^\d{4}-\d\d-\d\d$/', $row['opens'])) {
                $row['opens'] = '';
            }
            $list['rows'][] = $row;
        }
        $settings = self::texts($data['settings'] ?? [], self::SETTINGS);
        return ['list' => $list, 'settings' => $settings];
    }

    /**
     * The named values, each as one line of text.
     *
     * @param mixed $values
     */
    private static function texts($values, array $names): array
    {
        $texts = [];
        foreach ($names as $name) {
            $text = is_string($values[$name] ?? null) ? $values[$name] : '';
            $texts[$name] = trim(preg_replace('/[\t\r\n]+/', ' ', $text));
        }
        return $texts;
    }
}
