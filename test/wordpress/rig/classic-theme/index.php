<!doctype html>
<html <?php language_attributes(); ?>>
<head>
    <meta charset="utf-8">
    <?php wp_head(); ?>
</head>
<body>
    <main>
        <?php while (have_posts()) : ?>
            <?php the_post(); ?>
            <?php is_singular() ? the_content() : the_excerpt(); ?>
        <?php endwhile; ?>
    </main>
    <aside style="width: 300px"><?php dynamic_sidebar('side'); ?></aside>
    <?php wp_footer(); ?>
</body>
</html>
